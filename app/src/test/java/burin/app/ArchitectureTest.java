package burin.app;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses BURIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("burin");

    @ParameterizedTest
    @CsvSource({
        "burin.domain..,     burin.domain..",
        "burin.imaging..,    burin.domain..",
        "burin.inference..,  burin.domain..",
        "burin.storage..,    burin.domain..",
        "burin.sample..,     burin.domain..",
        "burin.inspection.., burin.domain.. burin.imaging.. burin.inference.. burin.storage..",
        "burin.lab..,        burin.domain.. burin.inference.. burin.storage.tables..",
        "burin.app.cli..,    burin.domain.. burin.inspection.. burin.lab.. burin.sample.. burin.app.studies burin.inference.runs",
        "burin.app.ui..,     burin.domain.. burin.inspection.. burin.lab.. burin.sample.. burin.imaging burin.imaging.io burin.app.studies burin.inference.runs burin.inference.device",
        "burin.app.studies,  burin.domain.. burin.inspection.. burin.lab.. burin.sample..",
        "burin.app,          burin.domain.. burin.inspection.. burin.lab.. burin.sample.. burin.app..",
    })
    void aPartUsesOnlyTheseOthers(String part, String allowed) {
        var others = resideInAPackage("burin..").and(not(resideInAnyPackage((part + " " + allowed).split(" "))));

        noClasses()
                .that()
                .resideInAPackage(part)
                .should()
                .dependOnClassesThat(others)
                .check(BURIN);
    }

    @ParameterizedTest
    @CsvSource({
        "javafx.. atlantafx.. org.kordamp..,    burin.app.ui..",
        "picocli..,                             burin.app.cli..",
        "java.sql.. org.sqlite..,               burin.storage",
        "de.siegmar.. org.dhatim..,             burin.storage.tables..",
        "org.apache.pdfbox.. org.apache.fontbox.., burin.inspection.pdf",
        "org.bytedeco.opencv.. org.opencv..,    burin.imaging.. burin.inference..",
        "us.hebi.. org.jtransforms..,           burin.lab..",
        "com.twelvemonkeys..,                   burin.imaging..",
        "com.sun.jna..,                         burin.inference.device",
        "org.deeplearning4j.. org.nd4j..,       burin.inference..",
    })
    void aLibraryStaysWithItsOwner(String library, String owner) {
        noClasses()
                .that()
                .resideOutsideOfPackages(owner.split(" "))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(library.split(" "))
                .check(BURIN);
    }

    /** Each of these makes objects of whatever classes a file names. */
    @Test
    void noFileCanNameAClassToLoad() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java.io.ObjectInput.*|java.beans.XMLDecoder|javax.script..*|.*[.]jackson[.].*|.*(ModelSerializer|ModelGuesser|SerializationUtils)")
                .orShould()
                .callMethodWhere(target(owner(resideInAnyPackage("org.deeplearning4j..", "org.nd4j..")))
                        .and(target(nameMatching("from(Json|Yaml|Flat.*)|load|restore.*"))))
                .check(BURIN);
    }

    @Test
    void theDomainNeedsOnlyTheJdk() {
        classes()
                .that()
                .resideInAPackage("burin.domain..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("burin.domain..", "java..", "javax.imageio..", "org.jspecify..")
                .check(BURIN);
    }

    @Test
    void theWindowUsesImagingOnlyToView() {
        noClasses()
                .that()
                .resideInAPackage("burin.app..")
                .should()
                .callMethodWhere(target(owner(resideInAPackage("burin.imaging..")))
                        .and(target(nameMatching("open|align|differences"))))
                .check(BURIN);
    }

    @Test
    void onlyJobsStartsThreadsInTheWindow() {
        noClasses()
                .that()
                .resideInAPackage("burin.app.ui..")
                .and()
                .doNotHaveSimpleName("Jobs")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Executors.class)
                .orShould()
                .callConstructorWhere(target(owner(assignableTo(Thread.class))))
                .check(BURIN);
    }

    @Test
    void packagesOfTheWindowFormNoCycle() {
        slices().matching("burin.app.(**)").should().beFreeOfCycles().check(BURIN);
    }
}
