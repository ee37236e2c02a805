package burin.inspection.reports;

import burin.domain.learning.Rate;
import burin.domain.plots.Table;
import burin.domain.quality.Digest;
import java.util.List;
import java.util.stream.IntStream;

/** The quality view's figures. They are rounded here, once, so that every format holds the same. */
record QualityTables(Breakdown groups, Terms terms) {
    Table totals() {
        var all = groups.all();
        return table(
                "quality.totals",
                List.of(List.of(
                        all.firsts().size(),
                        all.undecided(),
                        all.defects(),
                        rounded(all.squareMetres()),
                        rounded(groups.mean()),
                        rounded(all.medianReviewSeconds() / 60))));
    }

    Table rates() {
        var agreement = groups.agreement();
        return table(
                        "quality.rates",
                        List.of(
                                rate("quality.yield", groups.all().firstPassYield()),
                                rate("quality.agreement", agreement.agreed()),
                                rate("quality.missed", agreement.missedDefects()),
                                rate("quality.falseAlarms", agreement.falseAlarmRate())))
                .noting(terms.get("quality.ratesNote"));
    }

    private List<Object> rate(String name, Rate rate) {
        double percent = rate.cases() == 0 ? Double.NaN : 100;
        return List.of(
                terms.get(name),
                rounded(percent * rate.share()),
                rounded(percent * rate.low()),
                rounded(percent * rate.high()),
                rate.count(),
                rate.cases());
    }

    List<Table> details() {
        var types = groups.types();
        var judged = terms.list("quality.judged");
        return List.of(
                overTime(),
                table(
                        "quality.types",
                        IntStream.range(0, types.size())
                                .mapToObj(index -> List.of(
                                        types.get(index).name(),
                                        types.get(index).count(),
                                        rounded(groups.share(index)),
                                        rounded(groups.cumulative(index + 1)),
                                        types.get(index).passes().size()))
                                .toList()),
                table(
                        "quality.review",
                        groups.durations().stream()
                                .map(band -> List.of(band.name(), band.count()))
                                .toList()),
                table(
                        "quality.matrix",
                        IntStream.range(0, 2)
                                .mapToObj(row -> List.of(
                                        judged.get(row),
                                        Breakdown.cell(groups.agreement(), row, 0),
                                        Breakdown.cell(groups.agreement(), row, 1)))
                                .toList()));
    }

    private Table overTime() {
        var rows = IntStream.range(0, groups.steps().size())
                .mapToObj(index -> {
                    var step = groups.steps().get(index);
                    var passed = step.firstPassYield();
                    var limits = step.limits(groups.mean());
                    return List.of(
                            groups.starts().get(index),
                            passed.cases(),
                            passed.count(),
                            rounded(100 * passed.share()),
                            step.measuredDefects(),
                            rounded(step.squareMetres()),
                            rounded(step.defectsPerSquareMetre()),
                            rounded(limits.low()),
                            rounded(limits.high()));
                })
                .toList();
        return Table.of(terms.of(groups.all().step(), "table"), terms.list("quality.stepsHeader"), rows);
    }

    /** The cells that have a defect. */
    Table map() {
        return table(
                "quality.map",
                IntStream.range(0, groups.cells().size())
                        .filter(cell -> !groups.cells().get(cell).isEmpty())
                        .mapToObj(cell -> {
                            int column = cell % Digest.COLUMNS;
                            int row = cell / Digest.COLUMNS;
                            return List.of(
                                    Breakdown.along(column) + "–" + Breakdown.along(column + 1) + " %, "
                                            + Breakdown.around(row) + "–" + Breakdown.around(row + 1) + "°",
                                    groups.cells().get(cell).size());
                        })
                        .toList());
    }

    private Table table(String name, List<? extends List<?>> rows) {
        return Table.of(terms.get(name), terms.list(name + "Header"), rows);
    }

    /** To two decimals, or to two digits where those would lose one. */
    private static double rounded(double value) {
        return FindingTable.rounded(value, value > 0 ? Math.max(2, 1 - (int) Math.floor(Math.log10(value))) : 2);
    }
}
