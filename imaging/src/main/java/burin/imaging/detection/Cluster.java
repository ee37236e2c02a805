package burin.imaging.detection;

import burin.domain.Region;
import java.util.Comparator;
import java.util.List;

/** Fragments that belong together. */
final class Cluster {
    private final List<Fragment> fragments;
    private final Region box;
    private final double strength;
    private final double mass;
    private final double signedMass;

    Cluster(List<Fragment> fragments, Wrap wrap) {
        this.fragments = fragments;
        box = wrap.around(fragments.stream().map(Fragment::box).toList());
        strength = fragments.stream().mapToDouble(Fragment::strength).max().orElseThrow();
        mass = fragments.stream().mapToDouble(part -> Math.abs(part.mass())).sum();
        signedMass = fragments.stream().mapToDouble(Fragment::mass).sum();
    }

    static Cluster of(List<Cluster> parts, Wrap wrap) {
        return parts.size() == 1
                ? parts.get(0)
                : new Cluster(
                        parts.stream().flatMap(part -> part.fragments.stream()).toList(), wrap);
    }

    List<Fragment> fragments() {
        return fragments;
    }

    Region box() {
        return box;
    }

    double strength() {
        return strength;
    }

    double mass() {
        return mass;
    }

    /** -1 where the scan is mostly too dark, else 1. */
    int sign() {
        return signedMass < 0 ? -1 : 1;
    }

    /** False for moved engraving, which is too dark on one side and too light on the other. */
    boolean isOneSided() {
        return Math.abs(signedMass) > 0.7 * mass;
    }

    /** The fragment that shows the difference best. */
    Fragment core() {
        return fragments.stream()
                .max(Comparator.comparingDouble(part -> part.strength() * Math.sqrt(Math.abs(part.mass()))))
                .orElseThrow();
    }
}
