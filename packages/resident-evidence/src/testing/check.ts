/** `run` rejects with an assertion error. Give each check to any test runner. */
export interface Check {
  readonly name: string
  run(): Promise<void>
}

/** Each rule gets a subject of its own. */
export function checksOf<Subject>(
  rules: Record<string, (subject: Subject) => Promise<void>>,
  create: () => Subject | Promise<Subject>,
): Check[] {
  return Object.entries(rules).map(([name, rule]) => ({ name, run: async () => rule(await create()) }))
}
