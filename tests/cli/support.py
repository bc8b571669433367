import httpx
import psutil


async def request(stack, method, path, token="", **body):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    async with httpx.AsyncClient(base_url=stack.url, trust_env=False, timeout=30) as http:
        return await http.request(method, path, headers=headers, json=body or None)


async def sign_up(stack, name):
    answer = await request(stack, "POST", "/v1/accounts", name=name, password="correct horse")
    assert answer.status_code == 200, answer.text
    return answer.json()["token"]


async def silver(stack, token):
    """None while the wallet cannot be read."""
    answer = await request(stack, "GET", "/v1/wallet", token)
    return answer.json()["balances"]["silver"] if answer.is_success else None


def descendants(stack):
    return psutil.Process(stack.process.pid).children(recursive=True)


def survivors(processes):
    def lives(process):
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return [process for process in processes if lives(process)]


def fake_program(folder, name, says):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(f"#!/bin/sh\necho '{says}'\n")
    (folder / name).chmod(0o755)
    return folder / name
