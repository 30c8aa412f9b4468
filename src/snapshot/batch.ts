/** A cache that answers every announced question together with the first one that is really asked. */
export class Batch<Answer> {
  readonly #answers = new Map<string, Answer>();
  readonly #expected = new Set<string>();

  constructor(private readonly answerAll: (questions: string[]) => Answer[]) {}

  expect(questions: string[]): void {
    for (const question of questions) if (!this.#answers.has(question)) this.#expected.add(question);
  }

  get(question: string): Answer {
    if (!this.#answers.has(question)) {
      const questions = [...this.#expected.add(question)];
      this.#expected.clear();
      const answers = this.answerAll(questions);
      for (const [index, asked] of questions.entries()) this.#answers.set(asked, answers[index] as Answer);
    }
    return this.#answers.get(question) as Answer;
  }

  clear(): void {
    this.#answers.clear();
  }
}
