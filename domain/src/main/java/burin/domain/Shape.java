package burin.domain;

/** Whether the inspected surface closes on itself. */
public enum Shape {
    CYLINDER,
    /** A press proof or any flat part. */
    FLAT
}
