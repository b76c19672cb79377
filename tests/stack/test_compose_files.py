"""What Compose makes of our files, with no .env."""

import json

import pytest


def services(checkout, *overrides, **variables):
    files = [part for name in ("compose.yaml", *overrides) for part in ("-f", name)]
    images = dict.fromkeys(("PYTHON_IMAGE", "SEARXNG_IMAGE", "LLAMA_IMAGE"), "")
    output = checkout.compose(*files, "config", "--format", "json", **images, **variables).stdout
    return json.loads(output)["services"]


def test_three_pinned_services_and_one_port_on_loopback(checkout):
    found = services(checkout)
    assert set(found) == {"app", "searxng", "llama"}
    ports = [(n, p["host_ip"], p["published"]) for n in found for p in found[n].get("ports", [])]
    assert ports == [("app", "127.0.0.1", "7692")]
    for service in found.values():
        (image,) = service["build"]["args"].values()
        assert "@sha256:" in image


@pytest.mark.parametrize("gpu", ["cuda", "vulkan", "rocm"])
def test_a_gpu_override_drops_the_cpu_tuning_and_keeps_the_slots(checkout, gpu):
    assert services(checkout)["llama"]["environment"]["LLAMA_ARG_FLASH_ATTN"] == "off"
    llama = services(checkout, f"llama/compose.{gpu}.yaml", RENDER_GID="44")["llama"]
    assert f"server-{gpu}-" in llama["build"]["args"]["LLAMA_IMAGE"]
    assert llama["environment"]["LLAMA_ARG_N_PARALLEL"] == "3"
    assert not {"LLAMA_ARG_FLASH_ATTN", "LLAMA_ARG_BATCH"} & set(llama["environment"])


def test_the_model_server_can_be_left_out(checkout):
    url = "http://host.docker.internal:11434/v1"
    found = services(checkout, "llama/compose.external.yaml", SOWA_LLM_URL=url)
    assert set(found) == {"app", "searxng"}
    assert found["app"]["environment"]["SOWA_LLM_URL"] == url
