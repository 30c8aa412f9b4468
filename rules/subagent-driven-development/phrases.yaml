phrases:
  # What a plan's Execution section names.
  skill: [subagent-driven-development, task-driven-development]
  # Another workflow has a skill of the same name, and plans of another form.
  otherSkill: ["superpowers:subagent-driven-development"]

  # Before a path in a task's list of files.
  creates: [新建, 新增, 创建, create, new, add]
  modifies: [修改, 更新, 扩, 删除, modify, update, edit, extend, change, delete, remove]
  notWritten:
    [不修改, 不改, 不动, 无需修改, 不涉及, 参考, 只读, do not, does not, "don't", see, read only, reference]
  manyFiles: [所有, 全部, 等文件, all, every, git mv]

  noTests:
    [
      无测试,
      不新增*测试,
      非新增测试,
      无新增*测试,
      不需要测试,
      无需测试,
      不写测试,
      不走 TDD,
      no * tests,
      no * test,
      without tests,
    ]
  noReview: [无需审查, 不需要审查, 不审查, 免审, 跳过, no review, not required, not needed, skip, skipped]
  sharedReview:
    [
      统一审查,
      合并审查,
      一起审查,
      一并审查,
      最后审查,
      reviewed together,
      review together,
      reviewed with task,
      combined review,
      batch review,
    ]
  sharedStep:
    [
      统一测试,
      统一审查,
      统一*测试,
      集中测试,
      合并审查,
      批量测试,
      全部测试,
      所有测试,
      最终审查,
      整体审查,
      unified testing,
      unified test,
      unified tests,
      unified review,
      write all * tests,
      add all * tests,
      tests for all,
      test all,
      test everything,
      review all,
      review everything,
      final review,
    ]
  negation: [不派, 不需要, 无需, 不用, 不含, 跳过, "no", not, without, skip]

  # Anywhere in a task, these leave its text open.
  placeholder: [TBD, implement later, fill in details, fill in the details, 稍后实现, 细节待补]
  # These may be ordinary words.
  vague:
    [
      待定,
      待补充,
      后续补充,
      appropriate error handling,
      write tests for the above,
      适当的错误处理,
      为上述*编写测试,
    ]
  # `#` stands for the mention of another task.
  pointer:
    [
      "similar to #",
      "same as #",
      "same as in #",
      "as in #",
      "like #",
      "see #",
      "refer to #",
      "同#",
      "类似#",
      "类似于#",
      "参考#",
      "参照#",
      "参见#",
      "见#",
      "与#类似",
      "与#相同",
      "与#对称",
      "和#类似",
      "和#一样",
    ]
  sameAsAbove: [同上, same as above, as above, ditto]

  noMorePrerequisites:
    [无其他, 无其它, 无外部, 无额外, 没有其他, no other, no external, no further, no additional, nothing else]
  silencing:
    [
      reviewer 不要,
      reviewer 不得,
      reviewer 不应,
      reviewer 无需,
      审查*不要,
      不要报告,
      不要报,
      不得报告,
      无需报告,
      reviewers * not * flag,
      reviewer * not * flag,
      reviewers * not * report,
      reviewer * not * report,
      do not flag,
      do not report,
    ]

  identityGap: [identity gap, identity gaps, 视觉身份缺口, 设计身份缺口]
  noIdentityGap:
    [
      no * identity gap,
      no * identity gaps,
      无*identity gap,
      无 design identity gap,
      没有 * identity gap,
      无*身份缺口,
    ]
  userDecision:
    [
      用户决策,
      用户决定,
      用户确认,
      用户选择,
      用户同意,
      用户批准,
      "user's decision",
      user decision,
      user decided,
      user chose,
      user approved,
      user accepted,
      user confirmed,
    ]
  prohibition: [do not, "don't", never, must not, 不要, 不得, 禁止, 无需]
  abandoned: [as abandoned]
