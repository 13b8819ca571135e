export const MIB = 1_048_576;

/** How deep users' JSON may be nested. */
export const MAX_DEPTH = 64;
