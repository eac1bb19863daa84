name: Marksheet
description: Build a classifier's evaluation report, comment on the pull request, and fail if a gate fails.
branding: {icon: check-square, color: blue}

inputs:
  config:
    description: The report's YAML config.
    default: report.yaml
  predictions:
    description: Lines of NAME=PATH, each pointing one evaluation at another file.
    default: ""
  record:
    description: Whether to store the run in the config's history.
    default: "false"
  accept:
    description: With record, whether to make the run the reference.
    default: "false"
  comment:
    description: Whether to comment on the pull request.
    default: "true"
  name:
    description: Tells this report's artifact and comment from others, as in a matrix. Default is made from the config's path.
    default: ""
  token:
    description: A token that may write to pull requests.
    default: ${{ github.token }}

outputs:
  passed:
    description: true if no gate failed.
    value: ${{ steps.build.outputs.status == '0' }}
  folder:
    description: The folder that holds the HTML, PDF, Markdown, JSON and JUnit files.
    value: ${{ steps.build.outputs.folder }}
  report-url:
    description: The uploaded HTML. Opening it needs a GitHub login.
    value: ${{ steps.upload.outputs.artifact-url }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        update-environment: false

    - id: install
      name: Install Marksheet and Pango
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        [ -x "$RUNNER_TEMP/marksheet/bin/marksheet" ] && exit 0
        if [ "$RUNNER_OS" = macOS ]; then
          brew install pango
        else
          as_root=()
          [ "$(id -u)" = 0 ] || as_root=(sudo)
          "${as_root[@]}" apt-get update -qq
          "${as_root[@]}" apt-get install -y -qq --no-install-recommends libpango-1.0-0 libpangoft2-1.0-0 \
            libharfbuzz-subset0 fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
        fi
        "$PYTHON" -m venv "$RUNNER_TEMP/marksheet"
        "$RUNNER_TEMP/marksheet/bin/pip" install --quiet "$GITHUB_ACTION_PATH"

    - id: build
      name: Build the report
      shell: bash
      env:
        CONFIG: ${{ inputs.config }}
        PREDICTIONS: ${{ inputs.predictions }}
        RECORD: ${{ inputs.record }}
        ACCEPT: ${{ inputs.accept }}
        NAME: ${{ inputs.name }}
      run: |
        folder=$(mktemp -d "$RUNNER_TEMP/report.XXXXXX")
        options=(--out "$folder" --format "html,pdf,md,json,junit")
        while IFS= read -r line; do
          if [ -n "$line" ]; then options+=(--predictions "$line"); fi
        done <<<"$PREDICTIONS"
        if [ "$RECORD" = true ]; then options+=(--record); fi
        if [ "$ACCEPT" = true ]; then options+=(--accept); fi

        # Labels are printed, and must not be read as workflow commands.
        resume=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
        echo "::stop-commands::$resume"
        status=0
        "$RUNNER_TEMP/marksheet/bin/marksheet" build "${options[@]}" -- "$CONFIG" 2>&1 || status=$?
        echo "::$resume::"
        if [ "$status" -gt 1 ]; then exit "$status"; fi

        # An unzipped artifact takes its file's name, which must be unique within the run.
        name=$(printf %s "${NAME:-${CONFIG%.*}}" | tr -c 'A-Za-z0-9_-' -)
        mkdir "$folder/upload"
        cp "$folder"/*.html "$folder/upload/$name.html"
        cp "$folder"/*.md "$folder/upload/summary.md"
        printf 'status=%s\nfolder=%s\nname=%s\n' "$status" "$folder" "$name" >>"$GITHUB_OUTPUT"

    - id: upload
      uses: actions/upload-artifact@v7
      with:
        path: ${{ steps.build.outputs.folder }}/upload/${{ steps.build.outputs.name }}.html
        archive: false

    - id: publish
      name: Write the job summary and comment
      shell: bash
      env:
        FOLDER: ${{ steps.build.outputs.folder }}
        LINK: ${{ steps.upload.outputs.artifact-url }}
        KEY: ${{ inputs.name || inputs.config }}
        COMMENT: ${{ inputs.comment }}
        GITHUB_TOKEN: ${{ inputs.token }}
      run: |
        post=("$RUNNER_TEMP/marksheet/bin/marksheet" comment "$FOLDER/upload/summary.md" --link "$LINK")
        "${post[@]}" --print >>"$GITHUB_STEP_SUMMARY"
        if [ "$COMMENT" = true ]; then "${post[@]}" --key "$KEY"; fi

    - id: verdict
      name: Fail if a gate failed
      shell: bash
      env:
        STATUS: ${{ steps.build.outputs.status }}
      run: |
        if [ "$STATUS" != 0 ]; then
          echo "::error::A gate failed. The job summary says which."
          exit 1
        fi
