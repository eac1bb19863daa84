# Copy to .gitlab-ci.yml. Set MARKSHEET_URL to Marksheet's repository, and replace `make predictions` with your command.
.marksheet:
  image: python:3.12
  before_script:
    - apt-get update -qq
    - apt-get install -y -qq libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-noto-core
    - pip install "git+$MARKSHEET_URL"
  artifacts:
    when: always
    expose_as: Evaluation report
    paths: [reports/report.html]
    reports:
      junit: reports/report.xml

merge-request:
  extends: .marksheet
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  script:
    - make predictions
    - git fetch --depth 1 origin "$CI_MERGE_REQUEST_TARGET_BRANCH_NAME"
    - git worktree add --force --detach baseline FETCH_HEAD
    - if [ -f baseline/report.yaml ]; then make -C baseline predictions; fi
    - marksheet build --format html,junit

# Add a schedule under Build > Pipeline schedules, and a masked HISTORY_TOKEN with the write_repository scope.
nightly:
  extends: .marksheet
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"
  resource_group: marksheet-history
  script:
    - remote="https://oauth2:$HISTORY_TOKEN@$CI_SERVER_FQDN/$CI_PROJECT_PATH.git"
    - found=$(git ls-remote --heads origin marksheet-history)
    - git init --quiet --initial-branch marksheet-history history
    - if [ -n "$found" ]; then git -C history pull --quiet --depth 1 "$remote" marksheet-history; fi
    - make predictions
    - status=0
    - marksheet build --record --format html,pdf,json,junit || status=$?
    - git -C history add --all
    - git -C history -c user.name=Marksheet -c user.email="$GITLAB_USER_EMAIL" commit --quiet --allow-empty --message "Record a run"
    - git -C history push --push-option ci.skip "$remote" HEAD:marksheet-history
    - exit "$status"
