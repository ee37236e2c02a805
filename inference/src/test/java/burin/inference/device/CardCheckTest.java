package burin.inference.device;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.inference.device.Device.Reason;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CardCheckTest {
    private record Pretended(int error, int version, int capability) implements CardCheck.Driver {
        @Override
        public int cuDriverGetVersion(int[] answer) {
            answer[0] = version;
            return 0;
        }

        @Override
        public int cuInit(int flags) {
            return error;
        }

        @Override
        public int cuDeviceGet(int[] card, int ordinal) {
            return 0;
        }

        @Override
        public int cuDeviceGetName(byte[] name, int length, int card) {
            System.arraycopy("Test".getBytes(US_ASCII), 0, name, 0, 4);
            return 0;
        }

        @Override
        public int cuDeviceGetAttribute(int[] value, int attribute, int card) {
            value[0] = attribute == 75 ? capability / 10 : capability % 10;
            return 0;
        }
    }

    @ParameterizedTest
    @CsvSource({
        "100, 12040, 86,  none,   true,  NO_CARD,          CUDA error 100",
        "0,   10020, 75,  none,   true,  OLD_DRIVER,       CUDA 10.2",
        "0,   12040, 35,  none,   true,  UNSUPPORTED_CARD, Test (3.5)",
        "0,   12040, 90,  none,   true,  UNSUPPORTED_CARD, Test (9.0)",
        "0,   13000, 120, none,   true,  UNSUPPORTED_CARD, Test (12.0)",
        "0,   12040, 86,  cublas, true,  MISSING_LIBRARY,  cublas",
        "0,   12040, 86,  none,   false, FAILED_TRIAL,     Test (8.6)",
        "0,   11000, 37,  none,   true,  PASSED_TRIAL,     Test (3.7)",
        "0,   12040, 89,  none,   true,  PASSED_TRIAL,     Test (8.9)"
    })
    void onlyACardThatPassesEverythingIsUsed(
            int error, int version, int capability, String missing, boolean trial, Reason reason, String words) {
        var device = new CardCheck(
                        () -> new Pretended(error, version, capability),
                        library -> {
                            if (library.contains(missing)) {
                                throw new UnsatisfiedLinkError();
                            }
                        },
                        () -> trial)
                .outcome();

        assertEquals(reason, device.reason());
        assertEquals(reason == Reason.PASSED_TRIAL, device.gpu());
        assertEquals(!device.gpu(), device.fallback());
        assertTrue(device.sentence(Locale.ENGLISH).contains(words), device.sentence(Locale.ENGLISH));
        assertTrue(device.sentence(Locale.GERMAN)
                .matches("Die " + device.name() + ".*" + Pattern.quote(device.detail()) + ".*"));
    }

    @Test
    void aMissingDriverIsNamed() {
        var check = new CardCheck(
                () -> {
                    throw new UnsatisfiedLinkError();
                },
                library -> {},
                () -> true);
        assertEquals(Reason.NO_DRIVER, check.outcome().reason());
    }
}
