/** Importing this lets a start-up snapshot hold packages. Node's own loader is back in force once it is taken. */
import Module, { createRequire } from "node:module";
import { dirname } from "node:path";
import { startupSnapshot } from "node:v8";
import { compileFunction } from "node:vm";

/** A snapshot cannot hold these, and Mineflayer's login libraries require them as they load. */
const DEFERRED = /^(node:)?(https?|http2|tls)$/;
/** A bot never uses these, and the bridge only to sign in, and each process would hold them twice: in its snapshot and its heap. */
const SELDOM_USED = /^(prismarine-(auth|realms)|node-(rsa|fetch))$/;

/** Returns a stand-in that loads the real thing when it is used after start-up. */
function deferred(load: () => object): object {
  return new Proxy(function standIn() {}, {
    get(_, key) {
      if (!startupSnapshot.isBuildingSnapshot()) return Reflect.get(load(), key);
      return key === "__esModule" ? undefined : deferred(() => Reflect.get(load(), key));
    },
    apply: (_, self, args) => Reflect.apply(load() as () => unknown, self, args),
    construct: (_, args) => Reflect.construct(load() as new () => object, args),
  });
}

/** Takes the place of `_compile`, after whose first use Node refuses to start from a snapshot. */
function runModule(this: Module, code: string, filename: string): unknown {
  const require = (id: string) => {
    if (DEFERRED.test(id)) return deferred(() => process.getBuiltinModule(id) as object);
    return SELDOM_USED.test(id) ? deferred(() => this.require(id)) : this.require(id);
  };
  Object.assign(require, createRequire(filename));
  const run = compileFunction(code, ["exports", "require", "module", "__filename", "__dirname"], {
    filename,
  });
  return run.call(this.exports, this.exports, require, this, filename, dirname(filename));
}

const modules = Module.prototype as unknown as { _compile: typeof runModule };
const { _compile } = modules;
modules._compile = runModule;
startupSnapshot.addSerializeCallback(() => {
  modules._compile = _compile;
});
