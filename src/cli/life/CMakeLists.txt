target_sources(accrue_cli PRIVATE
  census.cpp census_report.cpp group.cpp identify.cpp picture_options.cpp recorder.cpp run.cpp screen.cpp search.cpp)
