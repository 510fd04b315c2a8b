ferry_add_scenario_test(faults tests.faults.test_faults)
ferry_add_scenario_test(faults_mpi tests.faults.test_faults RANKS 2)
ferry_add_scenario_test(faults_search tests.faults.test_search RANKS 2)
ferry_add_scenario_test(faults_staging tests.faults.test_staging)
