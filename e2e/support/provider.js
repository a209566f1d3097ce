import { createPrivateKey, generateKeyPairSync, randomUUID, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";

const CLIENT = { client_id: "fourline", client_secret: "a secret: with+odd/characters" };

const KEY_KINDS = {
  RS256: ["rsa", { modulusLength: 2048 }],
  PS256: ["rsa", { modulusLength: 2048 }],
  ES256: ["ec", { namedCurve: "P-256" }],
  EdDSA: ["ed25519"],
};

export function newKey(algorithm = "RS256") {
  const { privateKey } = generateKeyPairSync(...KEY_KINDS[algorithm]);
  return { ...privateKey.export({ format: "jwk" }), kid: randomUUID(), use: "sig" };
}

/** A real OpenID provider on loopback, which can be made to lie in its ID tokens. */
export class OpenIdProvider {
  /** `{ claims, key }`: what to change in the next ID tokens, and what to sign them with. */
  forgery = null;
  isDown = false;
  algorithm = "RS256";
  /** The ways to send a client's secret that it lists. It takes only the first. */
  secretMethods = ["client_secret_basic", "client_secret_post"];
  /** How many requests sent the secret in another way. */
  refusedSecrets = 0;
  /** What follows its address, in its own issuer and in the one that the server is given. */
  issuerEndings = { own: "", typed: "" };
  #http = createServer((request, response) =>
    this.isDown ? request.destroy() : this.#handle(request, response),
  );
  #handle;

  /** Starts the provider, and restarts `server` to use it. */
  async serve(server) {
    await once(this.#http.listen(0, "127.0.0.1"), "listening");
    // Another host name than the site's, so that cookies cross sites as they do with Google.
    this.issuer = `http://localhost:${this.#http.address().port}`;
    this.callback = `${server.url}/auth/callback`;
    this.rotateKey();
    await server.kill();
    const client = [
      "--oidc-client-id",
      CLIENT.client_id,
      "--oidc-client-secret",
      CLIENT.client_secret,
    ];
    await server.start(["--oidc-issuer", this.issuer + this.issuerEndings.typed, ...client]);
  }

  rotateKey() {
    const key = newKey(this.algorithm);
    const client = {
      ...CLIENT,
      redirect_uris: [this.callback],
      id_token_signed_response_alg: this.algorithm,
      token_endpoint_auth_method: this.secretMethods[0],
    };
    const provider = new Provider(this.issuer + this.issuerEndings.own, {
      clients: [client],
      clientAuthMethods: this.secretMethods,
      jwks: { keys: [key] },
      pkce: { required: () => true },
      cookies: { keys: ["only for tests"] },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, name: "Real Name" }) }),
      claims: { openid: ["sub", "name"] },
    });
    provider.use(async (context, next) => {
      const method = context.get("authorization") ? "client_secret_basic" : "client_secret_post";
      if (context.path === "/token" && method !== this.secretMethods[0]) {
        this.refusedSecrets++;
        context.status = 401;
        context.body = { error: "invalid_client" };
        return;
      }
      await next();
      if (this.forgery && context.body?.id_token) {
        context.body.id_token = forge(context.body.id_token, { key, ...this.forgery });
      }
    });
    this.#handle = provider.callback();
  }

  stop() {
    this.#http.close();
    this.#http.closeAllConnections();
  }
}

function forge(token, { claims, key }) {
  const [header, payload] = token.split(".");
  const forged = { ...JSON.parse(Buffer.from(payload, "base64url")), ...claims };
  const text = `${header}.${Buffer.from(JSON.stringify(forged)).toString("base64url")}`;
  const signature = sign("sha256", Buffer.from(text), createPrivateKey({ key, format: "jwk" }));
  return `${text}.${signature.toString("base64url")}`;
}
