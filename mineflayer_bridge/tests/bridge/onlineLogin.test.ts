/** The bot's half of an online-mode login, against a server's half played here. Mojang is not involved. */
import assert from "node:assert/strict";
import { constants, createHash, generateKeyPairSync, privateDecrypt } from "node:crypto";
import { once } from "node:events";
import { Duplex } from "node:stream";
import { test } from "node:test";
import protocol from "minecraft-protocol";
import yggdrasil from "yggdrasil/src/utils.js";
import { Connection } from "../../bot/connection.ts";

test("a bot with a profile encrypts, and gives the bridge the hash that the server will look up", async (t) => {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 1024 });
  const chatKeys = {
    private: privateKey.export({ type: "pkcs8", format: "pem" }),
    public: publicKey.export({ type: "spki", format: "pem" }),
    ...{ signature: "", signatureV2: "", expiresOn: 0 },
  };
  const profile = { id: "0123456789abcdef0123456789abcdef", name: "Owner", chatKeys };
  const bot = new Connection(
    { name: "bot", host: "127.0.0.1", port: 1, version: "1.20.1", profile },
    assert.ifError,
  );
  const wire = new Duplex({ read() {}, write: (bytes, _, done) => done(bot.receive(bytes)) });
  const pump = setInterval(() => wire.push(bot.drain()), 1);
  t.after(() => clearInterval(pump));
  const server = new protocol.Client(true, "1.20.1");
  server.setSocket(wire);
  server.once("set_protocol", () => Object.assign(server, { state: "login" }));

  assert.equal((await once(server, "login_start"))[0].username, "Owner");
  const der = publicKey.export({ type: "spki", format: "der" });
  server.write("encryption_begin", { serverId: "", publicKey: der, verifyToken: Buffer.from("1234") });
  const [{ sharedSecret }] = await once(server, "encryption_begin");
  const secret = privateDecrypt(
    { key: privateKey, padding: constants.RSA_NO_PADDING },
    sharedSecret,
  ).subarray(-16);
  assert.equal(
    bot.sessionHash,
    yggdrasil.mcHexDigest(createHash("sha1").update(secret).update(der).digest()),
  );

  const joined = once(bot.client, "playerJoin");
  server.setEncryption(secret);
  server.write("success", {
    uuid: "01234567-89ab-cdef-0123-456789abcdef",
    username: "Owner",
    properties: [],
  });
  await joined;
  assert.equal(bot.relay.username, "Owner");
  assert.equal(bot.relay.profileKeys, undefined);
});
