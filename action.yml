name: Marksheet
description: Build a classifier's evaluation report, comment on the pull request, and fail if a requirement fails.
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
  pdf:
    description: Whether to build and upload the PDF too. It installs Pango and fonts, which takes longer.
    default: "false"
  name:
    description: Tells this report from others of the same job and config. It starts the artifact's name.
    default: ""
  token:
    description: A token that may write to pull requests.
    default: ${{ github.token }}

outputs:
  passed:
    description: true if no requirement failed, unless the config has some and none was checked.
    value: ${{ steps.build.outputs.passed }}
  outcome:
    description: passed, doubtful (inconclusive, or a serious finding), failed, or none if no requirement was checked.
    value: ${{ steps.build.outputs.outcome }}
  folder:
    description: The folder that holds the HTML, Markdown, JSON and JUnit files, and any PDF.
    value: ${{ steps.build.outputs.folder }}
  report-url:
    description: The uploaded HTML. Opening it needs a GitHub login.
    value: ${{ steps.upload.outputs.artifact-url }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: "3.12"
        update-environment: false

    - id: key
      name: Name the cache
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: bash "$GITHUB_ACTION_PATH/actions/install.sh" --key >>"$GITHUB_OUTPUT"

    - id: restore
      continue-on-error: true
      uses: actions/cache/restore@v6
      with:
        path: ${{ runner.temp }}/marksheet/venv
        key: ${{ steps.key.outputs.key }}

    - id: install
      name: Install Marksheet
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: bash "$GITHUB_ACTION_PATH/actions/install.sh"

    # At once, as a job that fails on a requirement saves no cache at its end.
    - id: save
      if: steps.restore.outputs.cache-hit != 'true'
      continue-on-error: true
      uses: actions/cache/save@v6
      with:
        path: ${{ runner.temp }}/marksheet/venv
        key: ${{ steps.key.outputs.key }}

    - id: pango
      name: Install Pango
      if: inputs.pdf == 'true'
      continue-on-error: true
      shell: bash
      run: |
        if [ "$RUNNER_OS" = macOS ]; then
          brew install pango
        else
          as_root=()
          [ "$(id -u)" = 0 ] || as_root=(sudo)
          "${as_root[@]}" apt-get update -qq
          "${as_root[@]}" apt-get install -y -qq --no-install-recommends libpango-1.0-0 libpangoft2-1.0-0 \
            libharfbuzz-subset0 fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
        fi

    - id: build
      name: Build the report
      shell: bash
      env:
        CONFIG: ${{ inputs.config }}
        PREDICTIONS: ${{ inputs.predictions }}
        RECORD: ${{ inputs.record }}
        ACCEPT: ${{ inputs.accept }}
        PDF: ${{ inputs.pdf }}
        NAME: ${{ inputs.name }}
        MATRIX: ${{ toJSON(matrix) }}
      run: |
        python=$RUNNER_TEMP/marksheet/python
        folder=$(mktemp -d "$RUNNER_TEMP/report.XXXXXX")
        formats=html,md,json,junit
        if [ "$PDF" = true ]; then formats+=,pdf; fi
        options=(--strict --out "$folder" --format "$formats")
        while IFS= read -r line; do
          if [ -n "$line" ]; then options+=(--predictions "$line"); fi
        done <<<"$PREDICTIONS"
        if [ "$RECORD" = true ]; then options+=(--record); fi
        if [ "$ACCEPT" = true ]; then options+=(--accept); fi

        # Labels are printed, and must not be read as workflow commands.
        resume=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
        echo "::stop-commands::$resume"
        status=0
        "$python" -m marksheet build "${options[@]}" -- "$CONFIG" 2>&1 || status=$?
        echo "::$resume::"

        # Where only the PDF or the recording failed, there is still a verdict to publish.
        shopt -s dotglob
        data=("$folder"/*.json)
        if [ ! -f "${data[0]}" ]; then exit 2; fi
        outcome=$("$python" -c 'import json, sys; print(json.load(sys.stdin.buffer)["outcome"])' <"${data[0]}")
        case $status-$outcome in
          0-* | *-passed | *-doubtful) passed=true ;;
          *) passed=false ;;
        esac

        # An unzipped artifact takes its file's name, which must be unique within the run. The words alone may not be.
        words=$(printf %s "${NAME:-${CONFIG%.*}}" | LC_ALL=C tr -cs 'A-Za-z0-9_' - | cut -c 1-60)
        name=${words#-}
        name=${name%-}
        name=${name:-report}-$(printf '%s\n' "$NAME" "$CONFIG" "$GITHUB_JOB" "$MATRIX" | cksum | cut -d ' ' -f 1)
        mkdir "$folder/upload"
        for suffix in html md pdf; do
          if [ -f "${data[0]%.json}.$suffix" ]; then cp "${data[0]%.json}.$suffix" "$folder/upload/$name.$suffix"; fi
        done
        printf '%s\n' "status=$status" "outcome=$outcome" "passed=$passed" "folder=$folder" "name=$name" >>"$GITHUB_OUTPUT"

    # GitHub Enterprise Server cannot take these uploads.
    - id: upload
      continue-on-error: true
      uses: actions/upload-artifact@v7
      with:
        path: ${{ steps.build.outputs.folder }}/upload/${{ steps.build.outputs.name }}.html
        archive: false

    - id: upload-pdf
      if: inputs.pdf == 'true'
      continue-on-error: true
      uses: actions/upload-artifact@v7
      with:
        path: ${{ steps.build.outputs.folder }}/upload/${{ steps.build.outputs.name }}.pdf
        archive: false
        if-no-files-found: ignore

    - id: publish
      name: Write the job summary and comment
      shell: bash
      env:
        FOLDER: ${{ steps.build.outputs.folder }}
        ARTIFACT: ${{ steps.build.outputs.name }}
        LINK: ${{ steps.upload.outputs.artifact-url }}
        NAME: ${{ inputs.name }}
        MATRIX: ${{ toJSON(matrix) }}
        COMMENT: ${{ inputs.comment }}
        GITHUB_TOKEN: ${{ inputs.token }}
      run: |
        if [ -z "$LINK" ]; then echo "::warning::The HTML report was not uploaded, so the summary has no link to it."; fi
        label=$NAME
        if [ "$MATRIX" != null ]; then label+=" $MATRIX"; fi
        post=("$RUNNER_TEMP/marksheet/python" -m marksheet comment "$FOLDER/upload/$ARTIFACT.md" --link "$LINK" --label "$label")
        "${post[@]}" --print >>"$GITHUB_STEP_SUMMARY"
        if [ "$COMMENT" = true ]; then "${post[@]}" --key "$GITHUB_WORKFLOW/$ARTIFACT" --save-to "$FOLDER/unposted"; fi

    # For the workflow that comments on behalf of forks.
    - id: hand-over
      continue-on-error: true
      uses: actions/upload-artifact@v7
      with:
        name: marksheet-comment-${{ steps.build.outputs.name }}
        path: ${{ steps.build.outputs.folder }}/unposted
        if-no-files-found: ignore
        retention-days: 1

    - id: verdict
      name: Fail if a requirement failed
      if: ${{ !cancelled() && steps.build.outcome == 'success' }}
      shell: bash
      env:
        STATUS: ${{ steps.build.outputs.status }}
        OUTCOME: ${{ steps.build.outputs.outcome }}
      run: |
        if [ "$OUTCOME" = failed ]; then
          echo "::error::A requirement failed. The job summary says which."
          exit 1
        elif [ "$STATUS" = 3 ]; then
          echo "::warning title=Not checked::A requirement was not checked, so this is no full pass. The job summary says why."
        elif [ "$STATUS" != 0 ]; then
          echo "::error::No requirement failed, but the PDF or the history was not written. The build's log says why."
          exit 2
        fi
