import type { ExportRecord } from '@drydock/contracts'
import { Anchor } from '@mantine/core'

export const TaskLink = ({ record: { metaData } }: { record: ExportRecord }) => (
  <Anchor href={metaData.jiraIssueUrl} target="_blank" rel="noreferrer" size="sm" fw={600}>
    {metaData.jiraIssueKey}
  </Anchor>
)
