- id: recursive
  name: recursive
  description: Checks the runs that a commit affects, as they are staged.
  entry: recursive lint --staged
  language: node
  pass_filenames: false
  # A commit that only deletes lists no file.
  always_run: true
