/** The Workshop's Comets examples, as links. Each was made in the editor, and the run that proves it is a bot's. */

export const EXAMPLES: readonly string[] = [];
