// In the copy that `winnow setup` makes, this is whatever runs Winnow on that computer.
export const COMMAND = "winnow";
