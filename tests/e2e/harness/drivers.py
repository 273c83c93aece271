"""Browsers with the extension installed, cut off from everything but this test run's servers."""

import json

from winnow_server.browser import find_browsers

CHROMIUM_ID = "jfepppeeedeigmchnpnmianckneihmgn"
FIREFOX_UUID = "0d5b1a52-7c1e-4a59-9a57-8737aaaa0001"
DEFAULT_PORT = 8737

ORIGINS = {"chromium": f"chrome-extension://{CHROMIUM_ID}", "firefox": f"moz-extension://{FIREFOX_UUID}"}
INSTALL_COMMANDS = {
    "chromium": "sudo apt-get install chromium chromium-driver",
    "firefox": "micromamba install -c conda-forge firefox geckodriver",
}


def is_installed(name):
    browser = find_browsers().get(name)
    return bool(browser and browser.driver and not browser.is_snap)  # A snap cannot read /tmp.


def start_chromium(extension, folder, sites_port, server_port, display=None):
    rules = [
        f"MAP *:443 127.0.0.1:{sites_port}",
        f"MAP 127.0.0.1:{DEFAULT_PORT} 127.0.0.1:{server_port}",
        # An EXCLUDE rule would win over the one above, so loopback maps to itself.
        "MAP 127.0.0.1 127.0.0.1",
        "MAP localhost 127.0.0.1",
        "MAP * ~NOTFOUND",
    ]
    arguments = [
        "--disable-dev-shm-usage",
        "--ignore-certificate-errors",
        "--no-proxy-server",
        f"--user-data-dir={folder / 'profile'}",
        f"--host-resolver-rules={', '.join(rules)}",
    ]
    if display:
        arguments += [f"--display={display}", "--ozone-platform=x11", "--disable-gpu", "--lang=en-US"]
    driver = find_browsers()["chromium"].launch(
        extension=extension, headless=not display, arguments=arguments
    )
    downloads = {"behavior": "allow", "downloadPath": str(folder / "downloads")}
    driver.execute_cdp_cmd("Browser.setDownloadBehavior", downloads)
    return driver


def start_firefox(extension, folder, sites_port, server_port):
    manifest = json.loads((extension / "manifest.json").read_text())
    gecko_id = manifest["browser_specific_settings"]["gecko"]["id"]
    preferences = {
        "browser.download.dir": str(folder / "downloads"),
        "browser.download.folderList": 2,
        "extensions.webextensions.uuids": json.dumps({gecko_id: FIREFOX_UUID}),
        "extensions.webextOptionalPermissionPrompts": False,
        "network.dns.forceResolve": "127.0.0.1",
        "network.socket.forcePort": f"443={sites_port};80={sites_port};{DEFAULT_PORT}={server_port}",
        "network.proxy.type": 0,
    }
    return find_browsers()["firefox"].launch(
        extension=extension,
        headless=True,
        arguments=["-profile", str(folder / "profile")],
        driver_arguments=["--allow-system-access"],  # To open the extension's own pages.
        preferences=preferences,
        accept_insecure_certs=True,
    )


STARTERS = {"chromium": start_chromium, "firefox": start_firefox}
