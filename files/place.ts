import { InputError } from '../protocol/input-error.js';

export interface Place {
  file: string;
  line: number;
}

export function refuseAt({ file, line }: Place, cause: string): never {
  throw new InputError(`${file}, line ${line}: ${cause}`);
}
