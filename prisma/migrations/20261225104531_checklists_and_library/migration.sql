-- CreateEnum
CREATE TYPE "ChecklistState" AS ENUM ('not_done', 'done', 'inapplicable');

-- AlterTable
ALTER TABLE "status_templates" ADD COLUMN     "authorId" UUID;

-- AlterTable
ALTER TABLE "statuses" ADD COLUMN     "authorId" UUID;

-- CreateTable
CREATE TABLE "checklists" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "created" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "checklists_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "checklist_items" (
    "id" UUID NOT NULL,
    "checklistId" UUID NOT NULL,
    "parentId" UUID,
    "position" INTEGER NOT NULL,
    "title" TEXT NOT NULL,
    "description" TEXT NOT NULL DEFAULT '',
    "state" "ChecklistState" NOT NULL DEFAULT 'not_done',
    "folded" BOOLEAN NOT NULL DEFAULT false,
    "note" TEXT NOT NULL DEFAULT '',
    "issueIds" UUID[] DEFAULT ARRAY[]::UUID[],

    CONSTRAINT "checklist_items_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "finding_templates" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "givenScore" SMALLINT,
    "criticalityScore" SMALLINT,
    "probabilityScore" SMALLINT,
    "cvssScore" DOUBLE PRECISION,
    "cvssVector" TEXT,
    "tags" TEXT[],
    "data" JSONB NOT NULL,
    "authorId" UUID,
    "updated" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "finding_templates_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "checklists_projectId_idx" ON "checklists"("projectId");

-- CreateIndex
CREATE INDEX "checklist_items_checklistId_idx" ON "checklist_items"("checklistId");

-- CreateIndex
CREATE INDEX "checklist_items_parentId_idx" ON "checklist_items"("parentId");

-- AddForeignKey
ALTER TABLE "checklists" ADD CONSTRAINT "checklists_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "checklist_items" ADD CONSTRAINT "checklist_items_checklistId_fkey" FOREIGN KEY ("checklistId") REFERENCES "checklists"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "checklist_items" ADD CONSTRAINT "checklist_items_parentId_fkey" FOREIGN KEY ("parentId") REFERENCES "checklist_items"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- The library starts with common findings. From here on they are the users' to change or delete.
INSERT INTO "finding_templates" ("id", "updated", "name", "tags", "givenScore", "cvssScore", "cvssVector", "data")
VALUES
(gen_random_uuid(), now(), 'SQL injection', ARRAY['injection'],
    NULL, 9.8, 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H', jsonb_build_object(
    'cwe', jsonb_build_array('CWE-89'),
    'description', 'The application builds a database query by joining text with input from the request. A caller can therefore change the meaning of the query, and not only its values.',
    'impact', 'Whatever the application’s database account can read or change is open to the caller: usually every customer’s data, and often password hashes and the means to sign in as someone else.',
    'recommendation', 'Pass all values as bound parameters. Where input chooses a column or a sort order, map it to a fixed list. Give the application a database account with no more rights than it needs, and search the code for other queries built the same way.'
)),
(gen_random_uuid(), now(), 'Stored cross-site scripting (XSS)', ARRAY['injection'],
    NULL, 5.4, 'CVSS:3.1/AV:N/AC:L/PR:L/UI:R/S:C/C:L/I:L/A:N', jsonb_build_object(
    'cwe', jsonb_build_array('CWE-79'),
    'description', 'Text that one user saves is later written into other users’ pages without encoding, so that their browsers run it as script.',
    'impact', 'The script acts with the rights of whoever opens the page, administrators included. It can read what they see and do what they can do.',
    'recommendation', 'Encode output for the place where it stands, preferably with a template engine that does so by default. Where users may write HTML, pass it through a maintained sanitiser. Add a content security policy that forbids inline script, and check the data that is already stored.'
)),
(gen_random_uuid(), now(), 'Reflected cross-site scripting (XSS)', ARRAY['injection'],
    NULL, 6.1, 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N', jsonb_build_object(
    'cwe', jsonb_build_array('CWE-79'),
    'description', 'A value from the request is repeated in the reply without encoding. A prepared link makes the browser run script on the application’s origin.',
    'impact', 'A signed-in user who follows such a link gives its author control of their session for as long as the page is open.',
    'recommendation', 'Encode the value for the place where it stands: HTML text, an attribute, script or an address. Add a content security policy that forbids inline script.'
)),
(gen_random_uuid(), now(), 'Operating system command injection', ARRAY['injection'],
    NULL, 8.8, 'CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:H', jsonb_build_object(
    'cwe', jsonb_build_array('CWE-78'),
    'description', 'Input from the request becomes part of a command line that a shell interprets, so a caller can add commands of their own.',
    'impact', 'The caller runs programs on the server with the application’s rights, and reaches its secrets and the systems behind it.',
    'recommendation', 'Use a library in place of the external program where there is one. Otherwise start the program without a shell, pass each argument separately, and accept only values of the expected form. Replace the secrets that the server holds if the flaw may have been used.'
)),
(gen_random_uuid(), now(), 'Access to other users’ records (IDOR)', ARRAY['access control'],
    NULL, 8.1, 'CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:N', jsonb_build_object(
    'cwe', jsonb_build_array('CWE-639'),
    'description', 'The application finds a record by the id in the request, and does not check that it belongs to the caller.',
    'impact', 'Any user can read or change the records of all the others by trying their ids.',
    'recommendation', 'Load each record through the caller’s own account or tenant, in one shared place, and answer for a foreign id as for a missing one. Ids that are hard to guess do not replace this check.'
)),
(gen_random_uuid(), now(), 'Administrative functions lack an authorisation check', ARRAY['access control'],
    NULL, 8.8, 'CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:H', jsonb_build_object(
    'cwe', jsonb_build_array('CWE-862'),
    'description', 'The interface hides administrative functions from ordinary users, but the server carries them out for anyone who is signed in.',
    'impact', 'An ordinary user can act as an administrator, and can usually make that permanent by changing their own role.',
    'recommendation', 'Check the caller’s role on the server for every operation, and refuse by default where no rule is declared. Add a test that calls each operation as each role.'
)),
(gen_random_uuid(), now(), 'Mass assignment', ARRAY['access control'],
    NULL, 7.1, 'CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:L/I:H/A:N', jsonb_build_object(
    'cwe', jsonb_build_array('CWE-915'),
    'description', 'The server copies every field of a request into the stored record, including fields that the form never offers.',
    'impact', 'A user can set values that only the system should, such as their role, a price or a record’s owner.',
    'recommendation', 'Name the fields that each operation accepts, and refuse all others.'
)),
(gen_random_uuid(), now(), 'Server-side request forgery (SSRF)', ARRAY['access control'],
    NULL, 8.5, 'CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:C/C:H/I:L/A:N', jsonb_build_object(
    'cwe', jsonb_build_array('CWE-918'),
    'description', 'The server fetches an address that the caller supplies, without limiting where it may point.',
    'impact', 'The caller reaches services that only the server can, which often trust it and ask for no credentials.',
    'recommendation', 'Allow only the hosts that the feature needs. Where any public host must be possible, send the requests through a proxy that refuses internal addresses after name resolution and at each redirect.'
)),
(gen_random_uuid(), now(), 'Path traversal', ARRAY['injection'],
    NULL, 7.5, 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N', jsonb_build_object(
    'cwe', jsonb_build_array('CWE-22'),
    'description', 'A file name from the request is joined to a folder without a check that the result still lies inside it.',
    'impact', 'The caller reads any file that the application can, such as its settings, keys and source.',
    'recommendation', 'Refer to files by an id, and keep their paths on the server. Where a name must be accepted, resolve the full path first, and refuse it unless it lies within the intended folder.'
)),
(gen_random_uuid(), now(), 'Unrestricted file upload', ARRAY['input'],
    NULL, 8.8, 'CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:H', jsonb_build_object(
    'cwe', jsonb_build_array('CWE-434'),
    'description', 'The application accepts files of any type, and stores them under the sender’s name in a place from which they are served.',
    'impact', 'An uploaded file can run as code on the server, or as script in other users’ browsers.',
    'recommendation', 'Accept only the types that are needed, judged by content. Store files outside the web root under generated names, limit their size, and serve them as downloads with a fixed content type.'
)),
(gen_random_uuid(), now(), 'XML external entities (XXE)', ARRAY['injection'],
    NULL, 7.1, 'CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:N/A:L', jsonb_build_object(
    'cwe', jsonb_build_array('CWE-611'),
    'description', 'The XML parser resolves entities that the document itself declares, including those that name a file or an address.',
    'impact', 'A document can make the server disclose local files, call internal services or run out of memory.',
    'recommendation', 'Turn off document type declarations and external entities in every parser, including those inside libraries for images, office files and single sign-on.'
)),
(gen_random_uuid(), now(), 'Deserialisation of untrusted data', ARRAY['injection'],
    NULL, 8.1, 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:H/A:H', jsonb_build_object(
    'cwe', jsonb_build_array('CWE-502'),
    'description', 'The application rebuilds objects from data that the caller controls, in a format that lets the data choose their types.',
    'impact', 'With suitable classes among the application’s libraries, the caller can run code on the server.',
    'recommendation', 'Exchange plain data, such as JSON checked against a schema. Where the format cannot change, allow only a fixed list of types, and verify a signature before reading.'
)),
(gen_random_uuid(), now(), 'Cross-site request forgery (CSRF)', ARRAY['session'],
    NULL, 6.5, 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:U/C:N/I:H/A:N', jsonb_build_object(
    'cwe', jsonb_build_array('CWE-352'),
    'description', 'Requests that change data are accepted on the strength of the session cookie alone, which a browser also sends when another site makes the request.',
    'impact', 'A page that a signed-in user visits can act in their name, for example by changing their e-mail address.',
    'recommendation', 'Require a token or check the `Origin` header on every request that changes data, set `SameSite` on the session cookie, and change nothing on GET.'
)),
(gen_random_uuid(), now(), 'Default or guessable credentials', ARRAY['authentication'],
    NULL, 9.8, 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H', jsonb_build_object(
    'cwe', jsonb_build_array('CWE-1392'),
    'description', 'An account still has the password that it was installed with, or one that is among the first that anyone would try.',
    'impact', 'Anyone who reaches the sign-in page has that account’s rights.',
    'recommendation', 'Change the password or disable the account, and look in the logs for earlier use. Make a unique password part of every installation, and require a second factor for administrators.'
)),
(gen_random_uuid(), now(), 'No limit on sign-in attempts', ARRAY['authentication'],
    NULL, 6.5, 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:L/A:N', jsonb_build_object(
    'cwe', jsonb_build_array('CWE-307'),
    'description', 'The application answers any number of wrong passwords at full speed.',
    'impact', 'Accounts with weak passwords, or with passwords leaked from other sites, can be taken over in bulk.',
    'recommendation', 'Slow down failed attempts for each account and each address, without letting a stranger lock the owner out. Apply the same to one-time codes and resets, and offer a second factor.'
)),
(gen_random_uuid(), now(), 'Replies reveal which accounts exist', ARRAY['authentication'],
    NULL, 5.3, 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:N/A:N', jsonb_build_object(
    'cwe', jsonb_build_array('CWE-204'),
    'description', 'Sign-in, registration or password reset answers differently for known and unknown accounts, in wording or in time.',
    'impact', 'A stranger can learn who uses the service, and aim guessing and phishing at them.',
    'recommendation', 'Give the same reply, after the same work, in both cases. Tell the account’s owner the details by mail.'
)),
(gen_random_uuid(), now(), 'Sessions outlive sign-out', ARRAY['session'],
    NULL, 4.2, 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:L/I:L/A:N', jsonb_build_object(
    'cwe', jsonb_build_array('CWE-613'),
    'description', 'Signing out, or changing the password, removes the session from the browser but leaves it valid on the server.',
    'impact', 'Someone who has copied a session keeps their access, and its owner has no way to end it.',
    'recommendation', 'End the session on the server at sign-out, and all of a user’s other sessions when their password changes. Let sessions expire when idle, and at a fixed age.'
)),
(gen_random_uuid(), now(), 'Secrets in source code or client files', ARRAY['configuration'],
    NULL, 7.5, 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N', jsonb_build_object(
    'cwe', jsonb_build_array('CWE-798'),
    'description', 'A password, key or token is written into code or files that are handed to users or kept in version control.',
    'impact', 'Everyone who has, or once had, a copy can use the service that the secret opens.',
    'recommendation', 'Revoke the secret first: removing it does not take back the copies. Supply its successor at run time from a secret store, and scan commits for new ones.'
)),
(gen_random_uuid(), now(), 'Component with known vulnerabilities', ARRAY['configuration'],
    2, NULL, NULL, jsonb_build_object(
    'cwe', jsonb_build_array('CWE-1395'),
    'description', 'The system uses a version of a third-party component for which vulnerabilities have been published and fixed.',
    'impact', 'Published flaws are cheap to find and to use. Their effect here depends on which parts of the component are reachable.',
    'recommendation', 'Upgrade to a supported version that has the fixes. Keep a list of components, and check it against advisories in the build.'
)),
(gen_random_uuid(), now(), 'Outdated TLS versions or ciphers', ARRAY['configuration'],
    NULL, 3.1, 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:L/I:N/A:N', jsonb_build_object(
    'cwe', jsonb_build_array('CWE-326'),
    'description', 'The service accepts protocol versions or cipher suites that have known weaknesses.',
    'impact', 'Someone on the network path has a better chance of reading the traffic of older clients.',
    'recommendation', 'Allow only TLS 1.2 and 1.3, with cipher suites that give forward secrecy and authenticated encryption.'
)),
(gen_random_uuid(), now(), 'Open redirect', ARRAY['input'],
    NULL, 4.7, 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:N/I:L/A:N', jsonb_build_object(
    'cwe', jsonb_build_array('CWE-601'),
    'description', 'The application sends the browser on to any address that a parameter names.',
    'impact', 'A link that starts with the trusted name can end on a forged sign-in page, or carry a token to another site.',
    'recommendation', 'Accept only paths on the same site, or entries of a fixed list. Parse the address as a browser does before judging it.'
)),
(gen_random_uuid(), now(), 'Errors reveal internal details', ARRAY['configuration'],
    NULL, 5.3, 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:N/A:N', jsonb_build_object(
    'cwe', jsonb_build_array('CWE-209'),
    'description', 'Error replies contain stack traces, queries, paths or version numbers.',
    'impact', 'The details shorten the search for other flaws, and sometimes include data or credentials.',
    'recommendation', 'Turn debug output off in production. Answer with a general message and a reference, and keep the details in the server’s log.'
));
