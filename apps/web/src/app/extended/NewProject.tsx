import { LinkedTeams, useLinkedTeams } from '../../features/connections/core/index.ts'
import { NewProjectPage } from '../../features/projects/core/NewProjectPage.tsx'

/** The project form, with the choice to open the project in the testers' instance too. */
export function NewProject() {
  const linkedTeams = useLinkedTeams()
  return (
    <NewProjectPage create={linkedTeams.create}>
      <LinkedTeams state={linkedTeams} />
    </NewProjectPage>
  )
}
