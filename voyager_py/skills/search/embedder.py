"""Text as unit vectors. The libraries take seconds to import, so each is imported when first needed."""

import hashlib
import math
import os
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from voyager_py.errors import RunStopped, UsageError, VoyagerError
from voyager_py.llm.deadline import run_within
from voyager_py.llm.keys import read_variables
from voyager_py.skills.settings import SkillSettings

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

Vectors: TypeAlias = "NDArray[numpy.float32]"

MINILM = "Xenova/all-MiniLM-L6-v2"
MODEL_FILES = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx")
MAX_TOKENS = 256
REQUEST_SECONDS = 60
LAST_REQUEST_SECONDS = 5
"""What a request gets when the run's time is up, so that the attempt under way can still be stored."""


class Embedder(Protocol):
    @property
    def identity(self) -> str:
        """Differs between any two embedders whose vectors do not compare."""

    def embed(self, texts: Sequence[str]) -> Vectors: ...


def open_embedder(settings: SkillSettings, seconds_left: Callable[[], float] = lambda: math.inf) -> Embedder:
    """Returns the embedder that the settings name. If it cannot be had, this fails before a run has begun."""
    spec = settings.embedder
    if spec == "minilm":
        return _shared(_from_hub(MODEL_FILES[0]), _from_hub("tokenizer.json"))
    if spec.startswith("openai:"):
        return OpenAIEmbedder(spec.removeprefix("openai:"), settings.embedder_url, seconds_left)
    folder = Path(spec).expanduser()
    model = next((folder / name for name in MODEL_FILES if (folder / name).is_file()), None)
    if model is None or not (folder / "tokenizer.json").is_file():
        raise UsageError(
            f"skills.embedder is {spec!r}, but must be minilm, openai:NAME, "
            "or a folder with tokenizer.json and model.onnx"
        )
    return OnnxEmbedder(model, folder / "tokenizer.json")


@cache
def _shared(model: Path, tokenizer: Path) -> Embedder:
    """One for the process, so that a society's actors and a worker's runs load the model once."""
    return OnnxEmbedder(model, tokenizer)


def _cached_copy(file: str) -> Path | None:
    """Looks in Hugging Face's cache by its documented layout, since its library is slow to import."""
    home = os.environ.get("HF_HOME") or Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "huggingface")
    hub = os.environ.get("HF_HUB_CACHE") or os.environ.get("HUGGINGFACE_HUB_CACHE") or Path(home, "hub")
    model = Path(hub).expanduser() / f"models--{MINILM.replace('/', '--')}"
    with suppress(OSError, ValueError):
        copy = model / "snapshots" / (model / "refs" / "main").read_text(encoding="utf-8") / file
        return copy if copy.is_file() else None
    return None


def _from_hub(file: str) -> Path:
    if copy := _cached_copy(file):
        return copy
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    # In Jupyter, importing the hub's progress bar warns that it could be prettier.
    warnings.filterwarnings("ignore", "IProgress not found")
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(MINILM, file)
    try:
        return Path(cached if isinstance(cached, str) else hf_hub_download(MINILM, file))
    except Exception as error:  # The hub client raises its own errors, its HTTP library's and the OS's.
        raise VoyagerError(
            f"cannot download the embedding model {MINILM} from Hugging Face ({type(error).__name__}); "
            "connect once, or set skills.embedder to a folder that holds it"
        ) from error


class OnnxEmbedder:
    """A sentence-transformers model with mean pooling."""

    def __init__(self, model: Path, tokenizer: Path) -> None:
        self._files = model, tokenizer

    @cached_property
    def identity(self) -> str:
        digest = hashlib.sha256()
        for file in self._files:
            with file.open("rb") as stream:
                hashlib.file_digest(stream, lambda: digest)
        return "onnx:" + digest.hexdigest()

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from tokenizers import Tokenizer

        model, tokenizer_file = self._files
        options = onnxruntime.SessionOptions()
        options.enable_cpu_mem_arena = False  # It would keep what the longest text took.
        options.intra_op_num_threads = 1  # The other cores are for the world and the bot.
        try:
            session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
            tokenizer = Tokenizer.from_file(str(tokenizer_file))
        except Exception as error:  # Neither library has an exception class of its own.
            raise VoyagerError(f"cannot load the embedding model {model}: {_first_line(error)}") from error
        tokenizer.no_padding()
        tokenizer.enable_truncation(MAX_TOKENS)
        return session, tokenizer

    def embed(self, texts: Sequence[str]) -> Vectors:
        # One at a time: in a quantized model, a text's vector depends on the rest of its batch.
        return _unit([self._embed_one(text) for text in texts])

    def _embed_one(self, text: str) -> Any:
        import numpy as np

        session, tokenizer = self._loaded
        ids = np.array([tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        tokens = session.run(None, {each.name: inputs[each.name] for each in session.get_inputs()})[0]
        return tokens[0].mean(axis=0)


class OpenAIEmbedder:
    def __init__(self, model: str, base_url: str | None, seconds_left: Callable[[], float]) -> None:
        from langchain_openai import OpenAIEmbeddings
        from pydantic import SecretStr

        variables = read_variables()
        key, base_url = variables.get("OPENAI_API_KEY"), base_url or variables.get("OPENAI_BASE_URL")
        if not key and not base_url:
            raise UsageError(
                f"skills.embedder is openai:{model}, but OPENAI_API_KEY is not in the environment or .env"
            )
        self.identity = f"openai:{model}@{base_url or ''}"
        self._model, self._seconds_left = model, seconds_left
        self._client = OpenAIEmbeddings(
            model=model,
            openai_api_base=base_url,
            openai_api_key=SecretStr(key or "none"),
            request_timeout=REQUEST_SECONDS,
            check_embedding_ctx_length=False,
        )

    def embed(self, texts: Sequence[str]) -> Vectors:
        import numpy as np
        from openai import OpenAIError

        timeout = min(REQUEST_SECONDS, max(self._seconds_left(), LAST_REQUEST_SECONDS))
        try:
            vectors = _unit(run_within(timeout, self._client.aembed_documents(list(texts))))
            if len(vectors) == len(texts) and vectors.size and np.isfinite(vectors).all():
                return vectors
            cause = "its answer does not hold a vector for each text"
        except TimeoutError:
            if self._seconds_left() <= 0:
                raise RunStopped("time", "max_seconds ran out while the embedding model was asked") from None
            cause = f"no answer within {timeout:.0f} s"
        except OpenAIError as error:
            # The server's own message may quote the key.
            cause = f"{type(error).__name__} {getattr(error, 'status_code', '')}".strip()
        except (ValueError, TypeError, AttributeError, LookupError):
            # The SDK does not check the body of a 200, so a web page fails in any of these ways.
            cause = "its answer is not a list of vectors; check skills.embedder_url, which often ends in /v1"
        raise RunStopped("model", f"the embedding model {self._model} failed: {cause}")


def _unit(rows: Sequence[Any]) -> Vectors:
    import numpy as np

    vectors = np.array(rows, dtype=np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-9)
    return vectors


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]
