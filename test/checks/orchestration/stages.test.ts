import { describe, expect, test } from "vitest";
import crossLayerRun, { designed, older, PATHS } from "../../support/fixtures/orchestration";
import { after, crossLayer, DESIGN, medium, SMALL, small } from "../../support/fixtures/orchestration-flows";
import { Session } from "../../support/fixtures/orchestration-session";
import * as texts from "../../support/fixtures/orchestration-texts";

const ILLEGAL = "is not a legal step";

test("status names who takes each step of the cross-layer flow", () => {
  const actors = Object.keys(crossLayer).map(
    (stage) => `${stage}: ${after(crossLayer, stage).run.nextStep()?.actor}`,
  );
  expect(actors).toEqual([
    "analyzed: orchestrator",
    "scaled: user",
    "confirmed: prd-creator",
    "prdWritten: document-reviewer",
    "prdReviewed: user",
    "prdApproved: codebase-analyzer",
    "codebase: ui-spec-designer",
    "uiSpecApproved: technical-designer",
    "adrWritten: document-reviewer",
    "adrReviewed: user",
    "adrAccepted: technical-designer",
    "designWritten: code-verifier",
    "designVerified: document-reviewer",
    "designReviewed: technical-designer-frontend",
    "frontendReviewed: design-sync",
    "synced: user",
    "designApproved: acceptance-test-generator",
    "skeletons: work-planner",
    "planWritten: document-reviewer",
    "planReviewed: user",
    "planApproved: task-decomposer",
    "decomposed: task-executor",
    "built: quality-fixer",
    "checked: orchestrator",
    "committed: task-executor-frontend",
    "frontendCommitted: code-reviewer",
    "codeReviewed: security-reviewer",
    "securityReviewed: orchestrator",
    "reported: undefined",
  ]);
});

describe("scale", () => {
  test("requirement-analyzer comes first, and the refusal says so", () => {
    expect(() => new Session().call("codebase-analyzer")).toThrow("by requirement-analyzer");
  });

  test("small work states what its one approval covers", () => {
    expect(() => after(small, "analyzed").record("scale", { ...SMALL, verification: undefined })).toThrow(
      "`verification` is empty",
    );
  });

  test("medium work cannot go without a design and a plan", () => {
    expect(() => after(medium, "confirmed").build()).toThrow(ILLEGAL);
    expect(() => after(medium, "codebase").call("acceptance-test-generator")).toThrow(ILLEGAL);
  });

  test("large work cannot go without a PRD", () => {
    expect(() => after(crossLayer, "confirmed").call("codebase-analyzer")).toThrow("by prd-creator");
  });

  test("a change of the product's scope updates the PRD, even in small work", () => {
    const session = after(small, "analyzed").write({ [PATHS.prd]: texts.prd });
    session.repo.commit();
    session.record("scale", { ...SMALL, productScopeChanged: true }).approve("requirements");
    expect(() => session.copy().build()).toThrow("by prd-creator");
    expect(() => session.copy().call("prd-creator").review().approve("prd")).toThrow("the PRD is as it was");
    session.edit(PATHS.prd, "their orders", "their own orders").call("prd-creator").review().approve("prd");
    expect(session.build().check().commit().complete().repo.problems()).toEqual([]);
  });

  test("a design that was only scaffolded does not stop small work", () => {
    const session = after(small, "built").write({
      "docs/design/export-design.md": "# Export\n\n<describe it>\n",
    });
    expect(session.check().commit().complete().repo.problems()).toEqual([]);
  });

  test("an ADR lifts small work to medium", () => {
    expect(() => after(small, "confirmed").author("technical-designer", PATHS.adr, texts.adr)).toThrow(
      ILLEGAL,
    );
    const session = after(small, "built")
      .write({ [PATHS.adr]: texts.adr })
      .check();
    expect(() => session.copy().commit()).toThrow("Small work adds no ADR");
    expect(session.record("scale", { scale: "medium" }).approve("requirements").run.nextStep()?.actor).toBe(
      "codebase-analyzer",
    );
  });
});

describe("stops", () => {
  test.each([
    ["scaled", "prd-creator"],
    ["prdReviewed", "codebase-analyzer"],
    ["synced", "acceptance-test-generator"],
    ["planReviewed", "task-decomposer"],
    ["planReviewed", "task-executor"],
    ["planApproved", "task-executor"],
  ])("after %s, %s has to wait", (stage, agent) => {
    expect(() => after(crossLayer, stage).call(agent)).toThrow(ILLEGAL);
  });

  test("the design waits for the UI Spec and the ADRs", () => {
    const design = (session: Session) => () =>
      session.author("technical-designer", DESIGN, texts.backendDesign);
    expect(
      design(
        after(crossLayer, "codebase").author("ui-spec-designer", PATHS["ui-spec"], texts.uiSpec).review(),
      ),
    ).toThrow(ILLEGAL);
    expect(design(after(crossLayer, "adrReviewed"))).toThrow(ILLEGAL);
    expect(design(after(crossLayer, "adrReviewed").approve("adr"))).toThrow("expected `Accepted`");
  });

  test("a step that was taken out of turn is one finding", () => {
    const session = after(small, "scaled").record("call", { agent: "task-executor" }, true);
    expect(session.check().repo.problems()).toEqual(["error flow/order"]);
  });

  test("a plan with a gap waits for the user to confirm it", () => {
    const gap =
      "## Traceability\n\n| Item | Gap Status | Notes |\n|---|---|---|\n| Load | gap | No data |\n\n## Completion";
    const session = after(medium, "planWritten").edit(PATHS.plan, "## Completion", gap).review();
    expect(() => session.approve("plan")).toThrow("The plan has gaps");
    medium.decomposed(session.approve("gap").approve("plan"));
    expect(session.repo.problems()).toEqual([]);
  });

  test("an order to run task files that exist is the batch approval", () => {
    const approval = { gate: "plan", decision: "approved", existing: true };
    expect(() => new Session(designed().build()).record("approval", approval)).toThrow("no task files");
    expect(
      new Session(crossLayerRun().build()).record("approval", approval).run.nextStep()?.description,
    ).toContain("P1-T1");
    expect(new Session(older().build()).record("approval", approval).build().repo.problems()).toEqual([]);
  });
});

describe("documents", () => {
  test("no approval without a review", () => {
    expect(() => after(crossLayer, "prdWritten").approve("prd")).toThrow("by document-reviewer");
  });

  test("no approval while a review asks for a revision", () => {
    expect(() => after(crossLayer, "prdWritten").review("needs_revision", "I1").approve("prd")).toThrow(
      ILLEGAL,
    );
  });

  test("a review whose findings are all declined has passed", () => {
    const session = after(crossLayer, "prdWritten").review("needs_revision", "I1").dispose("I1", "decline");
    expect(session.approve("prd").repo.problems()).toEqual([]);
  });

  test("a rejection halts the run until the user decides", () => {
    const session = after(crossLayer, "prdWritten").review("rejected");
    expect(() => session.call("prd-creator")).toThrow("`stopped`");
    expect(session.approve("resume").run.nextStep()?.actor).toBe("prd-creator");
  });

  test("a document with an error or a blank is not approved", () => {
    const session = after(crossLayer, "prdWritten")
      .edit(PATHS.prd, "Scheduled exports", "<describe it>")
      .review();
    expect(() => session.approve("prd")).toThrow("is not filled in");
  });

  test("new ADRs are reviewed as one batch, and each is decided", () => {
    const second = "docs/adr/ADR-0002-cache.md";
    const session = after(medium, "adrWritten").author(
      "technical-designer",
      second,
      "## Status\n\nProposed\n",
    );
    const result = { verdict: { decision: "approved" }, metadata: { targets: [second] } };
    expect(() => session.call("document-reviewer", result)).toThrow("one batch");
    session
      .review()
      .record("approval", { gate: "adr", decision: "accepted", artifacts: [PATHS.adr] })
      .edit(PATHS.adr, "Proposed", "Accepted");
    expect(() => medium.designWritten(session.copy())).toThrow("has not decided on `docs/adr/ADR-0002");
    medium.designWritten(session.approve("adr", "rejected").edit(second, "Proposed", "Rejected"));
    expect(session.repo.problems()).toEqual([]);
  });

  test("a design is verified, reviewed and synced, in that order", () => {
    expect(() => after(medium, "designWritten").review()).toThrow("goes to code-verifier");
    expect(() => after(medium, "designVerified").sync(DESIGN)).toThrow(ILLEGAL);
    expect(() => after(medium, "designReviewed").approve("design")).toThrow("by design-sync");
  });

  test("a conflict between designs is resolved before the approval", () => {
    const session = after(medium, "designReviewed").sync(
      DESIGN,
      "CONFLICTS_FOUND",
      "Conflict-001: two names",
    );
    expect(() => session.approve("design")).toThrow(ILLEGAL);
    session
      .dispose("Conflict-001")
      .edit(DESIGN, "One line", "One row")
      .call("technical-designer")
      .review()
      .sync(DESIGN);
    expect(session.approve("design").repo.problems()).toEqual([]);
  });

  test("an edit voids a review, and an approval", () => {
    const edit = (session: Session) => session.edit(DESIGN, "One line", "One row");
    expect(() => edit(after(medium, "synced")).approve("design")).toThrow("changed after it was reviewed");
    const session = edit(after(medium, "decomposed"));
    expect(session.repo.problems()).toEqual(["error flow/approved-unchanged"]);
    expect(() => session.build()).toThrow("changed after it was");
  });

  test("a revised design goes back to the user", () => {
    const session = after(medium, "planWritten")
      .edit(DESIGN, "One line", "One row")
      .call("technical-designer")
      .review()
      .sync(DESIGN);
    expect(() => session.call("work-planner")).toThrow(ILLEGAL);
    expect(session.approve("design").call("work-planner").review().approve("plan").repo.problems()).toEqual(
      [],
    );
  });

  test("each document comes from its owner", () => {
    expect(() => after(crossLayer, "confirmed").author("prd-creator", DESIGN, texts.backendDesign)).toThrow(
      "technical-designer",
    );
  });

  test("a generated file has to exist", () => {
    expect(() =>
      after(medium, "designApproved").call("acceptance-test-generator", {
        generatedFiles: ["a.int.test.js"],
      }),
    ).toThrow("does not exist");
  });
});

describe("across layers", () => {
  test("the codebase is analysed once", () => {
    expect(() => after(crossLayer, "codebase").call("codebase-analyzer")).toThrow(ILLEGAL);
  });

  test("the frontend design waits for the reviewed backend design", () => {
    expect(() => crossLayer.frontendReviewed(after(crossLayer, "adrAccepted"))).toThrow(ILLEGAL);
    expect(() => crossLayer.frontendReviewed(after(crossLayer, "designVerified"))).toThrow(
      "verified and reviewed before",
    );
  });

  test("one design is not enough", () => {
    expect(() => after(crossLayer, "designReviewed").sync(DESIGN)).toThrow(ILLEGAL);
  });

  test("design-sync starts from the frontend design", () => {
    expect(() => after(crossLayer, "frontendReviewed").sync(DESIGN)).toThrow(
      "starts from the frontend design",
    );
  });
});

test.each([
  ["prdApproved", "codebase-analyzer", { caller: "prd-creator" }, "Only the orchestrator"],
  ["prdApproved", "code-analyzer", {}, "by codebase-analyzer"],
  ["prdApproved", "codebase-analyzer", { prompt: "prd_path: [approved PRD path]" }, "placeholder"],
  [
    "prdApproved",
    "codebase-analyzer",
    { inputs: { prd_path: PATHS.prd, requirements: "Export" } },
    "one governing source",
  ],
  ["prdApproved", "codebase-analyzer", { inputs: { requirements: "Export" } }, "The approved PRD"],
  ["designWritten", "code-verifier", { inputs: { code_paths: ["src"] } }, "finds the code itself"],
])("after %s, a call of %s with %j is refused", (stage, agent, rest, reason) => {
  expect(() => after(crossLayer, stage).call(agent, {}, rest)).toThrow(reason);
});

test("links, boxes and routes in a prompt are no placeholders", () => {
  const prompt = 'Read [the PRD](docs/prd/a.md). - [ ] app/[id]/page.tsx {"layers": ["back end"]}';
  expect(after(crossLayer, "prdApproved").call("codebase-analyzer", {}, { prompt }).repo.problems()).toEqual(
    [],
  );
});
