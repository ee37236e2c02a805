package burin.inference;

import burin.domain.ModelCard;

/** A labelled view. Examples of one group are never split between training and testing. */
record Example(View view, String label, String group) {
    boolean defect() {
        return !label.equals(ModelCard.OK);
    }
}
