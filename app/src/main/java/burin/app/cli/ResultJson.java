package burin.app.cli;

import burin.domain.Alignment;
import burin.domain.Codes;
import burin.domain.Comparison;
import burin.domain.Inspection;
import burin.domain.Measures;
import burin.domain.Region;
import burin.domain.Rescan;
import burin.domain.Review;
import burin.domain.SignOff;
import burin.domain.StoredFinding;
import burin.domain.Summary;
import burin.domain.Thresholds;
import burin.domain.Verdict;
import burin.inspection.Reviews;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A cylinder's result as other programs read it. Fields may be added, but never renamed or removed. */
final class ResultJson {
    private ResultJson() {}

    static String of(Review review, Reviews reviews) {
        var inspection = review.inspection();
        var comparison = inspection.comparison();
        var json = new JsonObject();
        json.addProperty("cylinder", review.cylinder());
        json.addProperty("verdict", Codes.of(review.verdict()));
        json.addProperty("reason", inspection.failure());
        json.addProperty(
                "coverage", comparison == null ? 0 : comparison.coverage().share());
        json.addProperty("expected_defects", rounded(review.tally().expectedDefects()));
        json.add("doubts", array(review.doubts(), doubt -> {
            var signature = review.acknowledged().get(doubt);
            var item = new JsonObject();
            item.addProperty("doubt", Codes.of(doubt));
            item.addProperty("acknowledged_by", signature == null ? null : signature.by());
            return item;
        }));
        json.add("findings", array(review.findings(), finding -> finding(finding, inspection.compared())));
        json.add("sign_off", signOff(review));
        addJob(json, inspection);
        if (comparison != null) {
            addComparison(json, comparison);
        }
        json.add("rescan", reviews.rescan(review).map(ResultJson::rescan).orElse(JsonNull.INSTANCE));
        json.add("history", array(reviews.history(review.cylinder()), ResultJson::summary));
        return new GsonBuilder()
                .setPrettyPrinting()
                .serializeNulls()
                .disableHtmlEscaping()
                .create()
                .toJson(json);
    }

    private static JsonObject finding(StoredFinding finding, Comparison comparison) {
        var measures = Measures.of(finding.region(), comparison.surface());
        var judgement = finding.decision() == null ? null : finding.judgement();
        var json = new JsonObject();
        json.addProperty("id", finding.number());
        addBox(json, finding.region());
        json.addProperty("axial_mm", rounded(measures.axialMm()));
        json.addProperty("angle_deg", rounded(measures.angleDegrees()));
        json.addProperty("around_mm", rounded(measures.aroundMm()));
        json.addProperty("probability", (float) finding.probability());
        json.addProperty("type", finding.type());
        json.addProperty("judgement", code(finding.decision()));
        json.addProperty(
                "judged_by", judgement == null ? null : judgement.signature().by());
        json.addProperty("marked", finding.marked());
        json.addProperty("route", Codes.of(finding.route()));
        return json;
    }

    private static void addJob(JsonObject json, Inspection inspection) {
        var job = inspection.job();
        json.addProperty("inspected_at", inspection.at().toString());
        json.addProperty("shape", Codes.of(job.shape()));
        json.addProperty("order", job.details().order());
        json.addProperty("customer", job.details().customer());
        json.addProperty("colour", job.details().colour());
        json.addProperty("engraver", job.details().engraver());
        json.addProperty("recipe", inspection.recipe().name());
        json.addProperty("recipe_version", inspection.recipe().version());
        json.add("files", array(IntStream.range(0, job.files().size()).boxed().toList(), i -> {
            var file = new JsonObject();
            file.addProperty("path", job.files().get(i).toString());
            file.addProperty(
                    "sha256",
                    inspection.hashes().isEmpty() ? null : inspection.hashes().get(i));
            file.addProperty("page", 1);
            file.addProperty("pages", inspection.pagesOf(i));
            return file;
        }));
    }

    private static void addComparison(JsonObject json, Comparison comparison) {
        json.addProperty("model", comparison.model().id());
        json.addProperty("model_simulated", comparison.model().simulated());
        json.add("thresholds", thresholds(comparison.model().thresholds()));
        json.add("recordings", array(comparison.alignments(), ResultJson::recording));
        json.add("rejected_scans", array(comparison.rejectedScans(), JsonPrimitive::new));
        json.add("unverified", array(comparison.coverage().unverified(), area -> addBox(new JsonObject(), area)));
    }

    private static JsonElement thresholds(@Nullable Thresholds thresholds) {
        if (thresholds == null) {
            return JsonNull.INSTANCE;
        }
        var json = new JsonObject();
        json.addProperty("hide_below", thresholds.hideBelow());
        json.addProperty("confirm_above", thresholds.confirmAbove());
        json.addProperty("audit_share", thresholds.auditShare());
        return json;
    }

    private static JsonObject recording(Alignment alignment) {
        var json = new JsonObject();
        json.addProperty("scan", alignment.scan() + 1);
        json.addProperty("orientation", Codes.of(alignment.orientation()));
        json.addProperty("mirrored", alignment.orientation().mirrored());
        json.addProperty("polarity", Codes.of(alignment.polarity()));
        json.addProperty("scale_x", (float) alignment.scaleX());
        json.addProperty("scale_y", (float) alignment.scaleY());
        json.addProperty("start_deg", rounded(alignment.startDegrees()));
        json.addProperty("residual_px", rounded(alignment.residualPixels()));
        json.addProperty("verified", alignment.verifiedShare());
        json.addProperty("ambiguous", alignment.ambiguous());
        return json;
    }

    private static JsonElement signOff(Review review) {
        var signOff = review.signOff();
        if (signOff == null) {
            return JsonNull.INSTANCE;
        }
        var json = new JsonObject();
        json.addProperty("outcome", outcome(signOff.outcome(), review.verdict()));
        json.addProperty("by", signOff.signature().by());
        json.addProperty("at", signOff.signature().at().toString());
        json.addProperty("note", signOff.note());
        return json;
    }

    private static @Nullable String outcome(SignOff.@Nullable Outcome outcome, Verdict verdict) {
        return outcome != null && outcome.lapsesAt(verdict) ? "release-lapsed" : code(outcome);
    }

    private static JsonElement rescan(Rescan rescan) {
        return array(rescan.changes(), change -> {
            var before = change.before();
            var now = change.now();
            var json = new JsonObject();
            json.addProperty("change", Codes.of(change.fate()));
            json.addProperty("id", now == null ? null : now.number());
            json.addProperty("earlier_id", before == null ? null : before.number());
            return addBox(json, change.region());
        });
    }

    private static JsonObject summary(Summary summary) {
        var json = new JsonObject();
        json.addProperty("inspected_at", summary.at().toString());
        json.addProperty("verdict", Codes.of(summary.tally().verdict()));
        json.addProperty("sign_off", outcome(summary.outcome(), summary.tally().verdict()));
        return json;
    }

    private static JsonObject addBox(JsonObject json, Region region) {
        json.addProperty("x", region.x());
        json.addProperty("y", region.y());
        json.addProperty("width", region.width());
        json.addProperty("height", region.height());
        return json;
    }

    private static <T> JsonArray array(List<T> items, Function<T, JsonElement> toJson) {
        var array = new JsonArray();
        items.forEach(item -> array.add(toJson.apply(item)));
        return array;
    }

    private static @Nullable String code(@Nullable Enum<?> constant) {
        return constant == null ? null : Codes.of(constant);
    }

    private static @Nullable Double rounded(@Nullable Double value) {
        return value == null ? null : Double.valueOf(Math.round(1000 * value) / 1000.0);
    }
}
