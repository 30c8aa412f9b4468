/** A position in a file of the repository. Lines and columns start at 1; columns count UTF-16 units. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

export function startOf(file: string): Place {
  return { file, line: 1, column: 1 };
}
