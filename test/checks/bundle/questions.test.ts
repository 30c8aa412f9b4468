import { cases } from "../../support/cases";

cases([
  [
    "in Chinese",
    (run) => run.section("bundle", "Audit Questions", "- 审查此阶段\n- 请审计实现。"),
    "error bundle/questions",
  ],
  [
    "one concrete question is enough",
    (run) =>
      run.section("bundle", "Audit Questions", "- Audit the implementation\n- 重试是否会重复发送请求体？"),
  ],
]);
