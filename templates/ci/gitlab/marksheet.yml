# Compares a merge request with its target branch, and records a report every night.
.marksheet:
  image: python:3.12
  variables:
    # Makes the predictions that marksheet.yaml names, and installs what it needs for that.
    PREDICT: make predictions
    MARKSHEET_URL: https://github.com/OWNER/marksheet@main
  before_script:
    - tools=$(mktemp -d)
    - python -m venv "$tools"
    - '"$tools/bin/python" -m pip install --quiet "git+$MARKSHEET_URL"'
    - marksheet() { "$tools/bin/python" -I -m marksheet "$@"; }
    # The command gets no token, and its own exit status must not be taken for the one below.
    - predict() { env -u GITLAB_TOKEN -u HISTORY_TOKEN bash -eo pipefail -c "$PREDICT" || exit 2; }
  # Where a requirement was not checked, as on the first run, the job shows a warning and not a pass.
  allow_failure:
    exit_codes: 3
  artifacts:
    when: always
    expose_as: Evaluation report
    paths: [reports/marksheet.html]
    reports:
      junit: reports/marksheet.xml

# For the note, set a masked GITLAB_TOKEN: an access token with the Reporter role and the api scope.
marksheet-merge-request:
  extends: .marksheet
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  script:
    - predict
    # The commit that this pipeline builds on. The target's tip may have gains that this branch has not seen.
    - target=${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}
    - git fetch --quiet --depth 1 origin "$target"
    - git worktree add --quiet --force --detach marksheet-baseline "$target"
    - if [ -f marksheet-baseline/marksheet.yaml ]; then (cd marksheet-baseline && predict); fi
    - status=0
    - marksheet build marksheet.yaml --strict --out reports --format html,md,junit || status=$?
    - |
      if [ -z "${GITLAB_TOKEN:-}" ]; then
        echo "No note is posted without GITLAB_TOKEN, which a fork's pipeline does not get."
      elif [ "$status" != 2 ]; then
        marksheet comment --gitlab reports/marksheet.md --link "$CI_JOB_URL/artifacts/file/reports/marksheet.html"
      fi
    - exit "$status"

# Add a schedule under Build > Pipeline schedules, and a masked, protected HISTORY_TOKEN with the Developer role and the
# write_repository scope. To make tonight's model the reference, run a pipeline with MARKSHEET_ACCEPT set to true.
marksheet-nightly:
  extends: .marksheet
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"
    - if: $CI_PIPELINE_SOURCE == "web" && $MARKSHEET_ACCEPT == "true"
  resource_group: marksheet-history
  script:
    - remote="$CI_SERVER_PROTOCOL://oauth2:${HISTORY_TOKEN:?is not set}@$CI_SERVER_FQDN/$CI_PROJECT_PATH.git"
    - found=$(git ls-remote --heads origin marksheet-history)
    - git init --quiet --initial-branch marksheet-history marksheet-history
    - if [ -n "$found" ]; then git -C marksheet-history pull --quiet --depth 1 "$remote" marksheet-history; fi
    - predict
    - if [ "${MARKSHEET_ACCEPT:-}" = true ]; then accept=--accept; fi
    - status=0
    - marksheet build marksheet.yaml --strict --record ${accept:+"$accept"} --out reports --format html,junit || status=$?
    - git -C marksheet-history add --all
    - |
      if ! git -C marksheet-history diff --cached --quiet; then
        git -C marksheet-history -c user.name=Marksheet -c user.email="$GITLAB_USER_EMAIL" commit --quiet --message "Record a run"
        git -C marksheet-history push --quiet --push-option ci.skip "$remote" HEAD:marksheet-history
      fi
    - exit "$status"
