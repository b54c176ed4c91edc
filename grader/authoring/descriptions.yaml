# What an editor shows for each key of spec.yaml and config.yaml, by model.

Spec:
  name: Letters, digits, - and _. It names the assignment in config.yaml and in results.
  title: Shown on pages. By default, the name.
  files: What students must hand in.
  optional_files: What they may hand in too, such as a header.
  starter: The folder that students start from. Its headers are on the include path.
  solution: The folder that holds the model solution.
  oracle: A Python file, which the checks import by its name.
  checks: A Python file holding one subclass of Checks. Leave it out to use scripts.
  bugs: A YAML file of patches that each break the model solution.
  variants: A YAML file of patches that leave the model solution correct.
  data: A folder that is copied into the working folder of every run.
  packages: Installed packages that students may import beside the standard library.
  build: How a submission becomes a program.
  parts: The parts of the score, each holding its rules by name.
  vocabulary: A YAML file of meanings and their phrases, for the checks.
  asides: Questions outside the script, such as "Press Enter", and their answers.
  style: The style rules to review.
  limits: What a submission may use.
  compare: How output is compared. results, the default, forgives wording and no result.
  tolerance: How far a number with decimals may be off, absolutely or relatively. By default, 1e-6. With 0, every digit must agree.
  values: Regular expressions. Only what they find, or what their groups hold, is compared.
  end_input: End the input after a script's last answer. Otherwise the run stops at the next read.
Rule:
  points: Earned in full or not at all.
  text: The rule in one sentence, for students.
  scripts: Runs that must match the model solution's. `grader record` adds one.
  cases: Files to pipe, such as tests/*.in. The .out or .ans beside each is expected, else the model's output.
  generate: Cases that the grader draws from its seed.
  driver: Your own main, built with the student's files. Its output is compared.
  pytest: A file of pytest tests, or one test in it, as in tests/test_it.py::test_name.
  hidden: None of the rule's cases is exported or shown.
  tolerance: Replaces the spec's `tolerance` for this rule.
  compare: Replaces the spec's `compare` for this rule.
  values: Replaces the spec's `values` for this rule.
  end_input: Replaces the spec's `end_input` for this rule.
  memory: The rule is broken by leaks and by misuse of memory, in any rule's cases.
  by_hand: A person marks the rule.
  extra: The rule adds to the score and not to the maximum.
Script:
  answers: The lines to type, in order.
  seed: Fixes rand and the clock.
  args: The program's arguments.
  stdin: A file to pipe byte for byte, in place of answers.
  writes: Files that the program must leave, as the model solution does.
  hidden: The script is never exported or shown.
Generate:
  args: The program's arguments, with fields such as {int 0..100}.
  answers: The lines to type, with fields such as {word}.
  stdin: The lines to pipe, with fields.
  writes: Files that the program must leave, as the model solution does.
  function: A Python function that draws a case, as in shapes.py::maze.
  count: How many cases to draw.
Build:
  command: A compiler command that names the students' sources. No shell runs it.
  include: Folders of headers, searched before the starter.
  support: The assignment's own sources, built once and linked in.
  retry_with: Flags to try, one by one, before a build has failed.
  precompile: A standard header to precompile, then the headers that include it.
  header: The starter's header that declares the functions to call.
  strict: Flags that the handout demands.
Strict:
  flags: Such as -Wall -Werror.
  deduction: Points lost by code that builds only without them.
Limits:
  cpu_seconds: Between one answer and the next, or for one call.
  total_cpu_seconds: For all of a submission's cases.
  wall_seconds: For one case, by the clock.
  memory_mb: For the running program.
  output_kb: Printed in one case.
  file_kb: The size of a file that the program writes.
  files: How many files it may write.
  compile_cpu_seconds: For one run of the compiler.
  compile_memory_mb: For the compiler.
Aside:
  prompt: A regular expression, sought in the last line printed, ignoring case.
  answer: What to type. By default, just Enter.
  opening: Only before the script's first answer.
StyleSpec:
  prologue: Each source file opens with a comment.
  function_comments: Each function but main has a comment.
  functions: The work is split into functions.
  names: Names say what they are for.
  indentation: Statements line up within their block.
  no_break: No break leaves the program's main loop.
  types: The program is built on the types that the assignment provides.
  checked_calls: Calls that can fail have their result looked at.
Prologue:
  fields: What that comment must give.
FunctionComments:
  conditions: The comment must give a precondition and a postcondition.
Functions:
  at_least: How many functions, main included.
  max_statements: In any one function.
Types:
  required: How many objects of each type.
  not_replaced_by: Library containers, such as vector.
  holding: Only containers of these types count. By default, all.
CheckedCalls:
  calls: The functions that can fail.
  guards: Testing one of these beforehand is as good.

Options:
  wording: exact demands the reference's text, character for character.
  style_weight: The percentage of the score that style earns.
  strict_deduction: Points lost by code that fails the assignment's strict flags.
  limits: Replaces any of the spec's limits.
  late: The late policy.
  roster: A class list, which shows who handed in nothing.
Config:
  seed: Fixes the random cases. Keep it from students.
  assignments: The course's assignments, by name.
AssignmentOptions:
  folder: The folder of an assignment that is not shipped.
  submissions: The class's hand-ins, as a folder or a zip.
  out: The folder for reports.
  overrides: A file of your own scores and comments.
  parts: Rules of your own that are marked by hand, by part.
  weights: Points for a part, or for a rule.
  phrases: Phrases to add to the vocabulary, by meaning.
LatePolicy:
  due: Year first, as in 2026-10-30 23:59.
  zone: UTC, or a place such as America/New_York.
  grace_minutes: How long after the due time is still on time.
  percent_per_day: Of the assignment's maximum, for each day or part of one.
  cap_percent: The most that lateness can cost.
  extensions: For each student, a due time or a number of days.
