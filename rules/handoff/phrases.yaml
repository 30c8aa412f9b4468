phrases:
  embedded-handoff: [交接记录, 下游交接, 交接说明, 交接给, 交给 QA, handoff record, handoff to, handoff notes]
  not-a-handoff: [README, INDEX, TEMPLATE]
  nothing-blocks:
    [
      0 个,
      0 项,
      0个,
      0项,
      无阻塞,
      无硬阻塞,
      无*阻塞,
      无阻断,
      没有阻塞,
      暂无,
      当前无,
      目前无,
      no blockers,
      no blocker,
      no * blockers,
      no blocking,
      nothing blocks,
    ]
  resolved:
    [
      已解决,
      已修复,
      已关闭,
      已解除,
      已清零,
      已消除,
      非阻塞,
      不阻塞,
      resolved,
      fixed,
      cleared,
      non blocking,
      ✅,
    ]
  unresolved: [未解决, 未修复, 待解决, 待修复, not * resolved, not * fixed, be resolved, be fixed]
  pending:
    [
      待确认,
      待接收,
      待填写,
      待补,
      尚未填写,
      待接收方,
      由接收方填写,
      接收方必须,
      to be filled,
      not yet filled,
      pending,
    ]
  decision: [决策, 拍板, 待定, 待决定, 定夺, decide, decides, decision, undecided]
  owner: [owner, 负责人, 责任人, 决策人, 用户, 业务方, "@"]
  ruling:
    [
      裁决,
      裁定,
      仲裁结论,
      仲裁结果,
      已仲裁,
      已决定,
      已批准,
      tech-lead 决定,
      tech-lead 确认,
      ruled,
      ruling,
      decided,
    ]
  no-ruling-yet: [待*裁决, 待*裁定, 等待, 尚未, awaiting, waiting, pending, no ruling]
  no-adr:
    [
      无需 ADR,
      无需ADR,
      不需要 ADR,
      不需要ADR,
      无需*ADR,
      无需新增 ADR,
      no * ADR,
      ADR * not needed,
      ADR * not required,
    ]
  verdict-label: [结论, 决定, verdict, decision, conclusion]
  verdict-heading: [Go/No-Go, Go / No-Go, Go-No-Go]
  all-ui-states: [四态, four states]
