package burin.domain;

import java.util.List;

/** The share of the surface that at least one recording verified, and the areas that none did. */
public record Coverage(double share, List<Region> unverified) {
    public Coverage {
        unverified = List.copyOf(unverified);
    }
}
