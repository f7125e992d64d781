- name: Install Godot
  env:
    # Name your own version. One of Godot 3 reads: 3.6-stable/Godot_v3.6-stable_linux_headless.64.zip
    RELEASE: 4.4.1-stable/Godot_v4.4.1-stable_linux.x86_64.zip
  run: |
    cd "$RUNNER_TEMP"
    curl --fail --location --output godot.zip "https://github.com/godotengine/godot/releases/download/$RELEASE"
    unzip -p godot.zip > godot
    chmod +x godot
    echo "$RUNNER_TEMP" >> "$GITHUB_PATH"
- name: Import the assets
  run: timeout 300 godot --headless --editor --import --quit
# Name a scene that plays some levels by itself, and then quits. Godot does not quit after an error in a script,
# hence the time limit. With --fixed-fps it does not wait for real time to pass.
- name: Play
  run: timeout 300 godot --headless --fixed-fps 30 > play.log
