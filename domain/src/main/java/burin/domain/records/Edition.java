package burin.domain.records;

import java.util.List;

/** Whom a cylinder's report is for. */
public enum Edition {
    FULL,
    /** Without names of staff, and without the free texts and folders that may hold them. */
    CUSTOMER,
    /** One page that says where the defects are. */
    REPAIR;

    public List<Format> formats() {
        return this == REPAIR ? List.of(Format.PDF) : List.of(Format.values());
    }
}
