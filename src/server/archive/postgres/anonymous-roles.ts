import type { ClientBase } from 'pg';

/**
 * Hosts such as Supabase grant every new table to the roles that their web API switches to. Those are known by
 * name, or by getting new tables while no other role that signs in has their rights. A backup's or an
 * application's role is neither.
 */
const REVOCATIONS = `SELECT DISTINCT
    format('REVOKE ALL ON %s FROM %s', ours.oid::regclass, coalesce(quote_ident(role.rolname), 'PUBLIC')) AS sql
  FROM pg_class AS ours, aclexplode(ours.relacl) AS given LEFT JOIN pg_roles AS role ON role.oid = given.grantee
  WHERE ours.oid = ANY($1::regclass[]) AND pg_has_role(ours.relowner, 'USAGE') AND given.grantee <> ours.relowner
    AND (role.oid IS NULL OR role.rolname ~ '(^|_)anon|^authenticated' OR (
      NOT role.rolbypassrls
      AND role.oid IN (SELECT (aclexplode(defaclacl)).grantee FROM pg_default_acl)
      AND NOT EXISTS (SELECT FROM pg_roles AS login WHERE login.rolcanlogin AND NOT login.rolsuper
                        AND login.oid <> ours.relowner AND pg_has_role(login.oid, role.oid, 'USAGE'))))`;

const TABLES = ['scores', 'changes', 'deleted', 'bans', 'capacities', 'migrations'].map(
  (name) => `tetris_${name}`,
);

/** At each start as the tables' owner, since a restore gets the host's grants anew. */
export async function closeToAnonymousRoles(client: ClientBase): Promise<void> {
  const { rows } = await client.query<{ sql: string }>(REVOCATIONS, [TABLES]);
  for (const { sql } of rows) await client.query(sql);
}
