/** Prints a table in Markdown, as docs/performance.md has it. */
export function printTable(head: string[], rows: string[][]): void {
  const rule = head.map((_, column) => (column === 0 ? "---" : "--:"));
  for (const row of [head, rule, ...rows]) console.log(`| ${row.join(" | ")} |`);
}
