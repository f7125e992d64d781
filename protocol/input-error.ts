/** Bad usage or input. Its message names the cause in one line, and the command exits with status 2. */
export class InputError extends Error {}

/** Several mistakes that can be mended in one go, each on lines of its own under the message. */
export class InputErrors extends InputError {
  constructor(
    message: string,
    readonly lines: readonly string[],
  ) {
    super(message);
  }
}
