#!/bin/sh
# Shows the stand full screen, and brings it back if the browser ends. Run it from the desktop's autostart.
# Usage: stand-screen.sh 'http://127.0.0.1:8080/kiosk?key=KEY'
url=${1:?Give the address that Dicehall prints as the stand screen}

while true; do
    until python3 -c 'import sys, urllib.request; urllib.request.urlopen(sys.argv[1])' "${url%/kiosk*}/healthz" 2>/dev/null; do
        sleep 2
    done
    # A profile of its own, or a Chromium that is running would take the window over. No keyring, which would ask.
    chromium --user-data-dir="$HOME/dicehall-stand" --password-store=basic \
        --kiosk --incognito --no-first-run --noerrdialogs --disable-pinch \
        --overscroll-history-navigation=0 --autoplay-policy=no-user-gesture-required "$url"
    sleep 2
done
