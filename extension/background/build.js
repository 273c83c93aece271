export const BUILD = "source";
