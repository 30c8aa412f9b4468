import { expect, test } from "vitest";
import crossLayer, { PATHS } from "../../support/fixtures/orchestration";

const addedLater = (name: "ui-spec" | "backend-task") =>
  crossLayer()
    .delete(name)
    .build()
    .write({ [PATHS[name]]: crossLayer().get(name) })
    .commit();

test("the UI Spec came after the design", () => {
  expect(addedLater("ui-spec").problems()).toEqual(["warning orchestration/document-order"]);
});

test("a task file comes later", () => {
  expect(addedLater("backend-task").problems()).toEqual([]);
});
