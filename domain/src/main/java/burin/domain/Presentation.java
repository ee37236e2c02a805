package burin.domain;

/** How a scanner shows a correct cylinder. A mirrored or negative engraving is scrap, so a person confirms it. */
public record Presentation(boolean mirrored, Polarity polarity) {}
