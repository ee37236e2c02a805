package burin.domain;

/** What a plant knows about a cylinder besides its number. Whatever is unknown is empty. */
public record JobDetails(String order, String customer, String colour, String engraver) {
    public static final JobDetails NONE = new JobDetails("", "", "", "");
}
