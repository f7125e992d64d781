/** Bad usage or input. Its message names the cause in one line, and the command exits with status 2. */
export class InputError extends Error {}
