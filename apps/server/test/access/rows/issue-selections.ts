/** A call on the assigned issue; `more(world)` gives the rest of its body. */
const onSelection = (rule, more = () => ({})) => ({
  rule,
  input: (world) => world.inProject({ body: { issues: [world.issue.id], ...more(world) } }),
})

const grant = ({ callers }) => ({ userID: callers.watcher.id, level: 'EDIT' })

export const selectionRows = {
  changeProjectIssues: onSelection('issueWorkers', () => ({
    change: { status: 'retest_required' },
  })),
  changeIssues: onSelection('issueEditors', () => ({ change: { addTags: ['seen'] } })),
  deleteProjectIssues: onSelection('projectEditors'),
  deleteIssues: onSelection('issueEditors'),
  grantProjectIssues: onSelection('projectEditors', grant),
  grantIssues: onSelection('issueEditors', grant),
  revokeProjectIssues: onSelection('projectEditors', grant),
  revokeIssues: onSelection('issueEditors', grant),
}
