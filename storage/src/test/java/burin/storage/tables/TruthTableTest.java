package burin.storage.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import burin.domain.InputException;
import burin.domain.KnownDefect;
import burin.domain.Region;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TruthTableTest {
    @Test
    void fractionsOfAPixelAreRoundedUnlessTheyCouldBeThousands(@TempDir Path folder) throws IOException {
        var file = Files.writeString(folder.resolve("truth.csv"), "X;Y;Width;Height\n812,4;39,75;7,0;6\n");
        assertEquals(List.of(new KnownDefect(new Region(812, 40, 7, 6), "")), TruthTable.read(file));

        Files.writeString(file, "x,y,width,height\n1.200,40,7,6\n");
        assertThrows(InputException.class, () -> TruthTable.read(file));
    }

    @Test
    void numbersStayNumbersAndTextStaysText(@TempDir Path folder) throws IOException {
        var file = folder.resolve("truth.csv");

        TruthTable.write(
                file,
                List.of(
                        new KnownDefect(new Region(-1, 2000, 3, 4), "hole, deep"),
                        new KnownDefect(new Region(5, 6, 7, 8), "=1+1")));

        assertEquals("x,y,width,height,type\n-1,2000,3,4,\"hole, deep\"\n5,6,7,8,'=1+1\n", Files.readString(file));
    }
}
