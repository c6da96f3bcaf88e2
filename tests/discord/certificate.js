// A throwaway authority and a certificate for discord.com that it signs. The keys never leave memory.

import { generate } from 'selfsigned';

/** @type {Promise<{ ca: string, cert: string, key: string }> | undefined} */
let issued;

export function certificate() {
  issued ??= issue();
  return issued;
}

async function issue() {
  const authority = await generate([{ name: 'commonName', value: 'Madang test authority' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [
      { name: 'basicConstraints', cA: true, critical: true },
      { name: 'keyUsage', keyCertSign: true, critical: true },
    ],
  });
  const server = await generate([{ name: 'commonName', value: 'discord.com' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    ca: { key: authority.private, cert: authority.cert },
    extensions: [
      { name: 'extKeyUsage', serverAuth: true },
      {
        name: 'subjectAltName',
        altNames: [
          { type: 2, value: 'discord.com' },
          { type: 7, ip: '127.0.0.1' },
        ],
      },
    ],
  });
  return { ca: authority.cert, cert: server.cert, key: server.private };
}
