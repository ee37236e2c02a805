package burin.domain;

/** A line of a recipe's history. */
public record RecipeVersion(Recipe recipe, Signature signature) {}
