export const issueRows = {
  listProjectIssues: { rule: 'members', input: (world) => world.inProject() },
  queryProjectIssues: { rule: 'members', input: (world) => world.inProject() },
  filterProjectIssues: [{}, { draft: true }].map((body) => ({
    rule: 'members',
    reads: true,
    input: (world) => world.inProject({ body }),
  })),
  listProjectFilterValues: ['hostnames', 'tags'].map((field) => ({
    rule: 'members',
    reads: true,
    input: (world) => world.inProject({ query: { field }, body: {} }),
  })),
  createIssue: {
    rule: 'projectEditors',
    status: 201,
    input: (world) => world.inProject({ body: { name: 'New' } }),
  },
  getIssue: [
    { rule: 'issueReaders', input: (world) => world.onIssue() },
    { rule: 'draftReaders', input: ({ draft }) => ({ params: { issueID: draft.id } }) },
  ],
  updateIssue: [
    {
      rule: 'issueWorkers',
      input: (world) => world.onIssue({ body: { status: 'fix_confirmed', sla: '2026-06-01' } }),
    },
    {
      rule: 'issueEditors',
      input: (world) => world.onIssue({ body: { status: 'retest_required', totalScore: 0 } }),
    },
    {
      rule: 'issueEditors',
      input: (world) => world.onIssue({ body: { data: { description: 'Rewritten' } } }),
    },
  ],
  listIssueHistory: { rule: 'issueReaders', input: (world) => world.onIssue() },
  listStatusChanges: { rule: 'issueReaders', input: (world) => world.onIssue() },
}
