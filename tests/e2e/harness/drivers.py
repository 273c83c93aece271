"""Headless browsers with the extension installed, cut off from everything but this test run's servers."""

import json
import os
import shutil

from selenium import webdriver

CHROMIUM_ID = "jfepppeeedeigmchnpnmianckneihmgn"
FIREFOX_UUID = "0d5b1a52-7c1e-4a59-9a57-8737aaaa0001"
DEFAULT_PORT = 8737

ORIGINS = {"chromium": f"chrome-extension://{CHROMIUM_ID}", "firefox": f"moz-extension://{FIREFOX_UUID}"}
PROGRAMS = {
    "chromium": [("chromium", "chromium-browser"), ("chromedriver",)],
    "firefox": [("firefox-esr", "firefox"), ("geckodriver",)],
}
INSTALL_COMMANDS = {
    "chromium": "sudo apt-get install chromium chromium-driver",
    "firefox": "micromamba install -c conda-forge firefox geckodriver",
}


def find_programs(name):
    """The paths of the browser and of its driver, with None for one that is missing."""
    return [next(filter(None, map(shutil.which, choices)), None) for choices in PROGRAMS[name]]


def start_chromium(extension, profile, sites_port, server_port):
    options = webdriver.ChromeOptions()
    options.binary_location, driver_path = find_programs("chromium")
    rules = [
        f"MAP *:443 127.0.0.1:{sites_port}",
        f"MAP 127.0.0.1:{DEFAULT_PORT} 127.0.0.1:{server_port}",
        # An EXCLUDE rule would win over the one above, so loopback maps to itself.
        "MAP 127.0.0.1 127.0.0.1",
        "MAP localhost 127.0.0.1",
        "MAP * ~NOTFOUND",
    ]
    for argument in [
        "--headless=new",
        "--window-size=1280,900",
        "--disable-dev-shm-usage",
        "--ignore-certificate-errors",
        "--no-proxy-server",
        f"--user-data-dir={profile}",
        f"--load-extension={extension}",
        f"--host-resolver-rules={', '.join(rules)}",
    ]:
        options.add_argument(argument)
    if os.name == "posix" and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(options, webdriver.ChromeService(driver_path))


def start_firefox(extension, profile, sites_port, server_port):
    options = webdriver.FirefoxOptions()
    options.binary_location, driver_path = find_programs("firefox")
    options.accept_insecure_certs = True
    for argument in ["-headless", "-width=1280", "-height=900", "-profile", str(profile)]:
        options.add_argument(argument)
    manifest = json.loads((extension / "manifest.json").read_text())
    gecko_id = manifest["browser_specific_settings"]["gecko"]["id"]
    for name, value in {
        "extensions.webextensions.uuids": json.dumps({gecko_id: FIREFOX_UUID}),
        "extensions.webextOptionalPermissionPrompts": False,
        "network.dns.forceResolve": "127.0.0.1",
        "network.socket.forcePort": f"443={sites_port};80={sites_port};{DEFAULT_PORT}={server_port}",
        "network.proxy.type": 0,
    }.items():
        options.set_preference(name, value)
    # Opening the extension's own pages needs this flag.
    service = webdriver.FirefoxService(driver_path, service_args=["--allow-system-access"])
    driver = webdriver.Firefox(options, service)
    driver.install_addon(str(extension), temporary=True)
    return driver


STARTERS = {"chromium": start_chromium, "firefox": start_firefox}
