import { expect, test } from "vitest";
import crossLayer, { designed } from "../../support/fixtures/orchestration";

test("a blank in a design with no plan is work to do", () => {
  expect(
    designed().edit("backend-design", "One line for each order.", "<describe the contract>").findings(),
  ).toMatchObject([{ rule: "structure/no-blanks", severity: "todo" }]);
});

test("a blank in a design that a plan rests on", () => {
  expect(
    crossLayer().edit("backend-design", "One line for each order.", "<describe the contract>").problems(),
  ).toEqual(["error structure/no-blanks"]);
});
